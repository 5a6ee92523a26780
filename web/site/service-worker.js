// Keeps one version of the site for play without a network. `web/stamp` fills in the blanks.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "@FILES@".split(" ");
// Other sites of this origin have caches too.
const PREFIX = `shudu ${service.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // A host in the midst of an upload may still give the last version's page.
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes("@VERSION@")) throw new Error("the page is of another version");
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = request.url.split(/[?#]/)[0] === service.registration.scope;
  const options = { cacheName: CACHE, ignoreSearch: true };
  const kept = await caches.match(isPage ? "index.html" : request, options);
  // Some hosts redirect index.html to its folder, and a page may not come from a redirect.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(fillCache()));
service.addEventListener("activate", (event) => event.waitUntil(takeOver()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A page asks for this before its game starts.
service.addEventListener("message", () => service.skipWaiting());
