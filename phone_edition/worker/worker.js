// The phone edition's service worker. It serves the front page at once, and the rest from Python.

import { cachedOrFetched, cachePages, downloadPython, removeOtherReleases } from "./files.js";
import { respond, start, startAgain, status } from "./python.js";
import { ROOT, worker } from "./scope.js";
import { readFile } from "./store.js";

const FRONT = `${ROOT}/`;
const FRONT_PAGES = ["/", "/index.html"];
const STATIC = /^\/(static\/|manifest\.webmanifest$|licences\.txt$)/;
/** The stored files, for when Python cannot open them. @type {Record<string, "database" | "before-upgrade">} */
const DATABASES = { "/golf.sqlite3": "database", "/golf-before-upgrade.sqlite3": "before-upgrade" };

/** The language and card letters of the page in view. A worker is not given a request's cookies. */
let cookies = "";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(report(event)));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (url.origin === location.origin && url.pathname.startsWith(FRONT))
    event.respondWith(route(event.request, url));
});

async function install() {
  await cachePages();
  // A new release takes over only when it is whole, so the phone always works with no signal.
  if (worker.registration.active) await downloadPython(() => {});
  await worker.skipWaiting();
}

async function activate() {
  await worker.clients.claim();
  await removeOtherReleases();
}

/** A page in view asks again and again, which starts Python and keeps this worker alive. @param {ExtendableMessageEvent} event */
async function report({ data, source }) {
  cookies = data.cookies ?? cookies;
  // A hard reload leaves a page without its worker.
  if (data.claim) await worker.clients.claim();
  if (data.retry) startAgain();
  const started = start();
  // A moment shows whether there is anything to download.
  await Promise.race([started, new Promise((resolve) => setTimeout(resolve, 50))]);
  source?.postMessage(status);
  await started;
  source?.postMessage(status);
}

/** @type {(request: Request, url: URL) => Promise<Response>} */
async function route(request, { pathname, search, searchParams }) {
  const path = pathname.slice(ROOT.length);
  if (FRONT_PAGES.includes(path))
    return new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  if (path === "/app") return Response.redirect(FRONT + search);
  if (STATIC.test(path)) return cachedOrFetched(request);
  if (path in DATABASES) return storedFile(path);
  const { method, url, headers, mode } = request;
  // The front page draws a game by itself, and for any other page shows that Python is starting.
  // It also keeps the choice of language.
  const needsFront = status.state !== "ready" || searchParams.has("lang");
  if (mode === "navigate" && method === "GET" && needsFront)
    return Response.redirect(`${FRONT}#${pathname}${search}`);
  const body = new Uint8Array(await request.arrayBuffer());
  return respond({ method, url, headers: [...headers], body, cookies });
}

/** @param {string} path */
async function storedFile(path) {
  const file = await readFile(DATABASES[path]);
  if (!file.length) return new Response("This phone has no such file.", { status: 404 });
  const disposition = `attachment; filename="${path.slice(1)}"`;
  return new Response(file, {
    headers: { "Content-Type": "application/vnd.sqlite3", "Content-Disposition": disposition },
  });
}
