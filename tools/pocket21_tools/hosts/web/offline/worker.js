// The service worker: it keeps one whole version of the site, so that the page starts offline.
// site.py puts two constants above this text. FOLDER holds this version's code and is named
// after its contents. HASHES has the hash of every file but index.html.

const SCOPE = registration.scope;
const INDEX = `${SCOPE}index.html`;
const CACHE_PREFIX = `pocket21 ${SCOPE} `; // A host may have several copies of the site.
const CACHE = CACHE_PREFIX + FOLDER;
const ON_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

// A page that is open has all its code already, so a new version changes only the next start.
addEventListener("install", (event) => event.waitUntil(download().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const [name] = url.slice(SCOPE.length).split(/[?#]/);
  if (name === "" || name === "index.html") event.respondWith(answerPage(event));
  else if (name in HASHES || name.startsWith("app-")) event.respondWith(answerFile(event.request));
});

/** Stores every file or none. After a failure, the browser tries again at the next visit. */
async function download() {
  const page = await fetch(INDEX, { cache: "no-cache" });
  // Some hosts add to a page as they serve it, so this one file cannot be checked by its hash.
  const text = await page.text();
  if (!text.includes(FOLDER)) throw new Error("index.html belongs to another version");
  const files = await Promise.all(
    Object.entries(HASHES).map(async ([name, integrity]) => [
      name,
      await fetch(name, { cache: "no-cache", integrity }),
    ]),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await cache.put(INDEX, new Response(text, { headers: { "Content-Type": "text/html" } }));
}

/** The version before this one stays, because a page may be in the middle of loading it. */
async function dropOldVersions() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function answerPage(event) {
  const served = ON_THIS_COMPUTER && (await askLocalServer(event.request));
  if (served) return served;
  const kept = await caches.match(INDEX, { cacheName: CACHE });
  if (!kept) event.waitUntil(download()); // Another app on this host has cleared the caches.
  return kept ?? fetch(event.request);
}

/** A local port serves one project after another, so whatever runs there now comes first. */
async function askLocalServer(request) {
  const response = await fetch(request, { cache: "no-store" }).catch(() => null);
  if (response && !(await response.clone().text()).includes(FOLDER)) {
    await registration.unregister();
    await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  }
  return response;
}

async function answerFile(request) {
  const kept = await caches.match(request, { cacheName: CACHE });
  return kept ?? (await caches.match(request)) ?? fetch(request);
}
