// The service worker, for HTTPS and localhost. The server puts `RELEASE` before this, so that the
// file changes with each release and language, and the browser installs it again.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = location.pathname.replace(/\/[^/]*$/, "");
const APP = `${ROOT}/app`;
const CACHE = `golf${ROOT}-${RELEASE.version}${RELEASE.language}`;
// The pages that the phone can draw by itself.
const GAME = /^\/g\/\w+\/[0-9a-f]{16}(\/scorecard|\/rules|\/game)?$/;
const NEW_GAME = /^(\/g\/\w+(\/[0-9a-f]{16})?)?\/new$/;
const GUIDE = /^\/how-to-play(\?rules=[\w-]*)?$/;
// How long to wait for the server before showing the cached app instead.
const PATIENCE_MS = 1500;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const pathname = url.pathname.slice(ROOT.length);
  // Rules that come back from House rules must be compiled by the server.
  const isApp =
    pathname === "/app" ||
    GAME.test(pathname) ||
    GUIDE.test(pathname + url.search) ||
    (NEW_GAME.test(pathname) && !url.searchParams.has("rules"));
  if (request.method !== "GET") return;
  if (pathname === "/app" && !url.search) event.respondWith(cacheFirst(APP));
  else if (pathname.startsWith("/static/")) event.respondWith(cacheFirst(request));
  else if (request.mode === "navigate") event.respondWith(navigate(request, isApp));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...RELEASE.files, new Request(APP, { cache: "reload" })]);
  await worker.skipWaiting();
}

async function activate() {
  // The host's other sites have caches here too.
  for (const name of await caches.keys())
    if (name !== CACHE && name.replace(/-\w+$/, "") === `golf${ROOT}`) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request | string} request */
const cacheFirst = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

/** @type {(request: Request, isApp: boolean) => Promise<Response>} */
async function navigate(request, isApp) {
  /** @type {Promise<Response | null>[]} */
  const answers = [fetch(request).catch(() => null)];
  if (isApp) answers.push(new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null)));
  const response = await Promise.race(answers);
  // A proxy answers for a stopped server with a page of its own.
  const fromProxy = response && response.status >= 500 && !response.headers.has("Golf-Release");
  if (response && !fromProxy) return response;
  return isApp ? cacheFirst(APP) : Response.redirect(`${APP}#unreachable`);
}
