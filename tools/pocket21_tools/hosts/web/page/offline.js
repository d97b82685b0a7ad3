// Starts the service worker, and says when the page works offline or has an update waiting.
// Only a published site has a manifest and a worker: `pocket21 web` leaves nothing on its port.

const element = (id) => document.getElementById(id);
const PUBLISHED = Boolean(document.querySelector("link[rel=manifest]"));

export const canInstall = () =>
  PUBLISHED && isSecureContext && !matchMedia("(display-mode: standalone)").matches;

export async function workOffline() {
  if (!PUBLISHED) return;
  const tell = (text) => (element("offline").textContent = text);
  element("install").hidden = !canInstall();
  if (!isSecureContext) return tell("This page cannot work offline: its address is not https.");
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("controllerchange", () =>
      tell("A new version is ready. It starts when you next open this page."),
    );
    // Offline, this finds the worker of an earlier visit.
    const { active, installing, waiting } = await workers.register("worker.js");
    if (!active) await activation(installing ?? waiting);
    if (!element("offline").textContent) tell("This page works with no network.");
  } catch {
    tell("This browser could not store the page, so it needs the network to start.");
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
