// Links and forms check first that the server is up, so none leads to the browser's error page.

import { _ } from "../language.js";
import { shieldAll } from "../screens/shield.js";
import { APP, ROOT } from "../sync/addresses.js";
import { saveFile } from "./download.js";

const PATIENCE_MS = 6000;
// Further taps on a link are ignored for this long, and no longer, in case the first one failed.
const ONCE_MS = 5000;
const DOUBLE_TAP_MS = 500;
const RECHECK_MS = 3000;

export async function reachable(patience = PATIENCE_MS) {
  const request = { method: "HEAD", signal: AbortSignal.timeout(patience) };
  const response = await fetch(`${ROOT}/health`, request).catch(() => null);
  return Boolean(response?.headers.has("Golf-Release"));
}

/** Whether Back or Forward brought this page, which is then as it first was. */
export function cameBack() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return arrival?.type === "back_forward";
}

/** Block the second half of a double tap that led here. The page's clock began with the first. */
export function shieldArrival() {
  if (document.referrer && performance.now() < DOUBLE_TAP_MS) shieldAll();
}

/**
 * Show a notice at the top of the page, or remove it if the text is empty.
 * @type {(id: string, text: string, href?: string) => void}
 */
export function say(id, text, href) {
  document.getElementById(id)?.remove();
  if (!text) return;
  const notice = Object.assign(document.createElement("div"), { id, className: "notice" });
  notice.setAttribute("role", "status");
  notice.append(Object.assign(document.createElement("p"), { textContent: text }));
  const link = { href, className: "link", textContent: _("Open the game") };
  if (href) notice.append(Object.assign(document.createElement("a"), link));
  document.querySelector("main")?.append(notice);
}

/** @param {string} [game] A link to the game that this phone has. */
export function sayUnreachable(game) {
  const text = _("That needs the server, which is out of reach. Try again when it is back.");
  say("unreachable", text, game);
  const notice = document.getElementById("unreachable");
  const check = async () => {
    if (await reachable()) notice?.remove();
    if (notice?.isConnected) setTimeout(check, RECHECK_MS);
  };
  setTimeout(check, RECHECK_MS);
}

/** @param {(path: string) => Promise<boolean>} mayLeave If it says no, it shows the reason too. */
export function guardLeaving(mayLeave) {
  let last = { control: /** @type {Element | null} */ (null), at: 0 };
  /** @type {HTMLFormElement | null} */
  let cleared = null;

  /** @type {(control: Element, url: URL, go: () => unknown) => Promise<void>} */
  async function leave(control, url, go) {
    if (control === last.control && Date.now() - last.at < ONCE_MS) return;
    const attempt = { control, at: Date.now() };
    last = attempt;
    if (!(await mayLeave(url.pathname + url.search))) attempt.at = 0;
    else if (last === attempt) await go();
  }

  /** Whoever has moved on while the server was slow to answer must not be pulled away. */
  function giveUp() {
    last = { control: null, at: 0 };
  }

  for (const event of ["pageshow", "popstate"]) addEventListener(event, giveUp);
  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const link = target.closest("a");
    const control = target.closest("a, button");
    if (control && !last.control?.contains(control) && !control.closest("dialog")) giveUp();
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.origin !== location.origin || link.pathname === APP || link.protocol === "blob:")
      return;
    event.preventDefault();
    if (link.hasAttribute("data-back") && document.referrer && history.length > 1)
      return history.back();
    const go = link.hasAttribute("download")
      ? () => download(link.href)
      : () => location.assign(link.href);
    leave(link, new URL(link.href), go);
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form === cleared) return;
    event.preventDefault();
    leave(form, new URL(form.getAttribute("action") ?? "", location.href), () => {
      cleared = form;
      form.requestSubmit(event.submitter);
      cleared = null;
    });
  });
}

/** @param {string} url */
export async function download(url) {
  const response = await fetch(url).catch(() => null);
  const name = response?.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1];
  if (!response || !name)
    return say("unreachable", _("The file could not be fetched. Reload and try again."));
  const blob = await response.blob();
  if (!(await saveFile(new File([blob], name, { type: blob.type })))) return;
  const tell = response.headers.get("Golf-When-Saved");
  if (tell) await fetch(tell, { method: "POST" }).catch(() => {});
  dispatchEvent(new Event("downloaded"));
}
