// Keeping /app ready to open with no server.

/** The release that this page has already seen to. */
let kept = "";

/**
 * The page that is running is never swapped: a new release starts with the next open.
 * @param {Briefing["release"]} release
 */
export async function keepApp({ version, files }) {
  if (kept === version) return;
  kept = version;
  try {
    if (navigator.serviceWorker) {
      await (await navigator.serviceWorker.register("/worker.js")).update();
      return;
    }
  } catch {
    // The HTTP cache may still do.
  }
  try {
    // The files come first, or a cut connection would leave a page that cannot start.
    for (const file of files) await fetchWhole(file, "default");
    if ((await fetchWhole("/app", "default")) !== version) await fetchWhole("/app", "reload");
  } catch {
    kept = "";
  }
}

let askedToPersist = false;

/** Ask the browser not to evict what is stored. Firefox prompts, so it waits until that matters. */
export function keepStorage() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** Returns the release that it came from. @type {(url: string, cache: RequestCache) => Promise<string | null>} */
async function fetchWhole(url, cache) {
  const response = await fetch(url, { cache });
  // A browser caches only what was read to its end.
  await response.blob();
  if (!response.ok) throw new Error(`${response.status}`);
  return response.headers.get("Golf-Release");
}
