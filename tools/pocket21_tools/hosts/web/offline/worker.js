// The service worker: it keeps one whole version of the site, so that the page starts offline.
// site.py puts two constants above this text. FOLDER holds this version's code and is named
// after its contents. HASHES has the hash of every file but index.html.

const SCOPE = registration.scope;
const INDEX = `${SCOPE}index.html`;
const CACHE_PREFIX = `pocket21 ${SCOPE} `; // A host may have several copies of the site.
const CACHE = CACHE_PREFIX + FOLDER;
const ANY_FOLDER = /app-[0-9a-f]{12}\//;
const ON_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

// A page that is open has all its code already, so a new version changes only the next start.
addEventListener("install", (event) => event.waitUntil(download().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));

// A page asks whether it would start with no network.
addEventListener("message", (event) =>
  event.waitUntil(hasCopy().then((answer) => event.source.postMessage(answer))),
);

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const [name] = url.slice(SCOPE.length).split(/[?#]/);
  if (name === "" || name === "index.html") event.respondWith(answerPage(event.request));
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

function keptPage() {
  return caches.match(INDEX, { cacheName: CACHE });
}

async function hasCopy() {
  // Another app on this host may have cleared the caches.
  if (!(await keptPage())) await download().catch(() => {});
  return Boolean(await keptPage());
}

async function answerPage(request) {
  const foreign = ON_THIS_COMPUTER && (await giveWay(request));
  return foreign || ((await keptPage()) ?? fetch(request));
}

/** A local port serves one project after another. Returns another project's page, if it has one. */
async function giveWay(request) {
  const ask = (what) => fetch(what, { cache: "no-store" }).catch(() => null);
  const isOurs = async (answer) => !answer || ANY_FOLDER.test(await answer.clone().text());
  const response = await ask(request);
  // A version that has arrived only in part may lack either file.
  if ((await isOurs(response)) || (await isOurs(await ask(location.href)))) return null;
  if (response.ok) {
    await registration.unregister();
    await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  }
  return response;
}

async function answerFile(request) {
  const kept = await caches.match(request, { cacheName: CACHE });
  return kept ?? (await caches.match(request)) ?? fetch(request);
}
