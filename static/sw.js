// The service worker. The build moves it to the top of the site and defines RELEASE above it:
// a name, and the SHA-256 of every file. Each release has a cache of its own, and each open page
// is served from the release that it started on.

const SCOPE = new URL("./", location.href);
// The path is in every name, because all sites on one host share one set of caches.
const cacheName = (release) => `war:${SCOPE.pathname}:${release}`;
const PAGES = cacheName("pages");
const RUNTIME = `${SCOPE}runtime/`;
const FROM_NETWORK = "network";
const FILES = new Map(
  Object.entries(RELEASE.files).map(([path, digest]) => [new URL(path, SCOPE).href, digest]),
);

const fileAt = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

addEventListener("install", (event) => event.waitUntil(saveRelease()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  const { type, release } = event.data;
  if (type === "take-over") event.waitUntil(skipWaiting());
  if (type === "hello") event.waitUntil(answer(event.source, release));
});

// At the top of a host, other projects' requests come here too. They are left to the browser.
addEventListener("fetch", (event) => {
  const { method, mode, url, referrer } = event.request;
  const file = fileAt(url);
  if (method !== "GET" || !file.startsWith(SCOPE.href)) return;
  if (mode === "navigate" && file === SCOPE.href) {
    event.respondWith(servePage(event));
  } else if (FILES.has(file) || file.startsWith(RUNTIME)) {
    event.respondWith(serveFile(event, file));
  } else if (mode === "navigate") {
    if (/\/[^/.]+$/.test(file)) event.respondWith(serveWithoutSlash(event.request));
  } else if (fileAt(referrer) === SCOPE.href) {
    // A page of an earlier release may want a file that this one no longer has.
    event.respondWith(serveFile(event, file));
  }
});

// Saving

async function releaseCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(cacheName("")) && name !== PAGES);
}

async function missingFiles() {
  const cache = await caches.open(cacheName(RELEASE.name));
  const saved = new Set((await cache.keys()).map((request) => request.url));
  return [...FILES.keys()].filter((url) => !saved.has(url));
}

/** Fill this release's cache. What an interrupted try has saved is kept for the next. */
async function saveRelease() {
  const cache = await caches.open(cacheName(RELEASE.name));
  const save = async (url) => cache.put(url, await findFile(url));
  const results = await Promise.allSettled((await missingFiles()).map(save));
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

/** This release's version of a file, from the nearest place that has it. */
async function findFile(url) {
  const places = [
    ...(await releaseCaches()).map((name) => () => caches.match(url, { cacheName: name })),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const look of places) {
    const response = await look();
    if (response?.ok && (await sha256(response.clone())) === FILES.get(url)) return response;
  }
  throw new Error(`${url} is missing, or belongs to another release`);
}

async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Open pages. Their releases are kept in a cache, because the browser stops an idle worker.

const pageKey = (clientId) => new URL(`page/${clientId}`, SCOPE).href;

async function notePage(clientId, release) {
  try {
    await (await caches.open(PAGES)).put(pageKey(clientId), new Response(release));
  } catch {
    // A full disk must not keep the page from opening.
  }
}

async function releaseOf(clientId) {
  const note = await caches.match(pageKey(clientId), { cacheName: PAGES });
  return note ? note.text() : RELEASE.name;
}

/** A page has started: replace anything that the browser threw away, and say how things stand. */
async function answer(page, release) {
  await notePage(page.id, release);
  if ((await missingFiles()).length > 0) page.postMessage({ type: "mending" });
  const complete = await saveRelease().then(() => true, () => false);
  if (complete) await removeUnused();
  page.postMessage({ type: "status", release: RELEASE.name, complete });
}

async function removeUnused() {
  const pages = await caches.open(PAGES);
  const inUse = new Set([cacheName(RELEASE.name)]);
  for (const key of await pages.keys()) {
    const clientId = key.url.split("/").pop();
    if (await clients.get(clientId)) inUse.add(cacheName(await releaseOf(clientId)));
    else await pages.delete(key);
  }
  const names = await releaseCaches();
  // Caches are listed oldest first. A later one is the next release, whole or on its way.
  const earlier = names.slice(0, names.indexOf(cacheName(RELEASE.name)));
  if (registration.installing || registration.waiting) return;
  await Promise.all(earlier.filter((name) => !inUse.has(name)).map((name) => caches.delete(name)));
}

// Serving

async function servePage({ request, resultingClientId }) {
  // With part of this release gone, the host may have only a newer one: take all of it from there.
  if ((await missingFiles()).length > 0) {
    const fresh = await fetch(request).catch(() => undefined);
    if (fresh) {
      await notePage(resultingClientId, FROM_NETWORK);
      return fresh;
    }
  }
  await notePage(resultingClientId, RELEASE.name);
  return (await caches.match(SCOPE, { cacheName: cacheName(RELEASE.name) })) ?? Response.error();
}

/** A worker never hears of its own address without the slash, only of a copy's further down. */
async function serveWithoutSlash(request) {
  try {
    return await fetch(request);
  } catch {
    const folder = new URL(request.url);
    folder.pathname += "/";
    const isCopy = (await caches.keys()).some((name) => name.startsWith(`war:${folder.pathname}:`));
    return isCopy ? Response.redirect(folder) : Response.error();
  }
}

async function serveFile({ request, clientId }, url) {
  // The machine code that the browser made on the first visit stays with the HTTP cache's copy.
  // Only Chromium, known by userAgentData, gains by this. WebKit may download the file instead.
  if (url.endsWith(".wasm") && FILES.has(url) && navigator.userAgentData) {
    const warm = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
    if (warm?.ok) return warm;
  }
  // A name under runtime/ always means the same bytes, so any release's copy will do. That is
  // also how a lab worker, which is a client of its own, gets the code of the page that made it.
  const names = url.startsWith(RUNTIME)
    ? (await releaseCaches()).reverse()
    : [cacheName(await releaseOf(clientId))];
  for (const name of names) {
    const saved = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (saved) return saved;
  }
  return fetch(request);
}
