// Starts the service worker, and says when the page works offline or has an update waiting.
// Only a published site has a manifest and a worker: `pocket21 web` leaves nothing on its port.

const NO_COPY = "This browser could not store the page, so it needs the network to start.";
const element = (id) => document.getElementById(id);
const tell = (text) => (element("offline").textContent = text);

export async function workOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  if (!isSecureContext) return tell("This page cannot work offline: its address is not https.");
  element("install").hidden = matchMedia("(display-mode: standalone)").matches;
  try {
    const workers = navigator.serviceWorker;
    workers.oncontrollerchange = () =>
      tell("A new version is ready. It starts when you next open this page.");
    workers.onmessage = ({ data: hasCopy }) => {
      if (element("offline").textContent) return;
      tell(hasCopy ? "This page works with no network." : NO_COPY);
    };
    // Offline, this finds the worker of an earlier visit.
    const registration = await workers.register("worker.js");
    if (!registration.active) await activation(registration.installing ?? registration.waiting);
    registration.active.postMessage("Have you a copy?");
    // A phone may keep the page for weeks without opening it anew.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {}); // It fails with no network.
    });
  } catch {
    tell(NO_COPY);
  }
}

function activation(worker) {
  return new Promise((resolve, reject) =>
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject();
    }),
  );
}
