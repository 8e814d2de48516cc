// Caches /app and its bundles, so that it opens with no server.

import { APP, ROOT } from "./addresses.js";

/** The release that this page has cached, or is caching. */
let cachedVersion = "";

/**
 * The page that is running is never swapped: a new release or language starts with the next open.
 * @param {Bootstrap["release"]} release
 */
export async function cacheApp({ version, language, files }) {
  const wanted = `${version} ${language}`;
  if (cachedVersion === wanted) return;
  cachedVersion = wanted;
  try {
    if (navigator.serviceWorker) return await installWorker();
  } catch {
    // Fall back on the HTTP cache.
  }
  try {
    // The files come first, or a cut connection would leave a page that cannot start.
    for (const file of files) await fetchWhole(file, "default");
    // Not "reload": Chromium then throws the old page away before it has the new one.
    if ((await fetchWhole(APP, "default")) !== wanted) await fetchWhole(APP, "no-cache");
    if (navigator.vendor.startsWith("Apple")) loadAsPage(APP);
  } catch {
    cachedVersion = "";
  }
}

async function installWorker() {
  const registration = await navigator.serviceWorker.register(`${ROOT}/worker.js`);
  if (!registration.installing) await registration.update();
  const { installing } = registration;
  // An install that is cut off is tried again when the page is next drawn.
  installing?.addEventListener("statechange", () => {
    if (installing.state === "redundant") cachedVersion = "";
  });
}

/** WebKit opens a page from its cache only if it was loaded as one. @param {string} src */
function loadAsPage(src) {
  const frame = Object.assign(document.createElement("iframe"), { src, hidden: true });
  // Without "allow-scripts", so that the app does not start a second time.
  frame.setAttribute("sandbox", "allow-same-origin");
  frame.onload = () => frame.remove();
  document.body.append(frame);
}

let askedToPersist = false;

/** Ask the browser not to evict what is stored. Firefox prompts, so it waits until that matters. */
export function persistStorage() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/**
 * Fetch a URL into the HTTP cache. Returns the release and the language that it came in.
 * @type {(url: string, cache: RequestCache) => Promise<string>}
 */
async function fetchWhole(url, cache) {
  const response = await fetch(url, { cache });
  // A browser caches only what was read to its end.
  await response.blob();
  if (!response.ok) throw new Error(`${response.status}`);
  return ["Golf-Release", "Content-Language"].map((name) => response.headers.get(name)).join(" ");
}
