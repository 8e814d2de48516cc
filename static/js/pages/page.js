// The script that every server-drawn page shares.

import { _, LOCALE } from "../language.js";
import { watchPreferences } from "../preferences.js";
import { byId } from "../screens/dom.js";
import { ROOT } from "../sync/addresses.js";
import { copyText } from "./clipboard.js";
import { cameBack, reachable, sayUnreachable, shieldArrival } from "./navigation.js";
import "./badges.js";
import "./unsent.js";

/**
 * Handle taps on every element, now or later, that has this `data-` attribute.
 * @type {(name: string, handle: (value: string, element: HTMLElement) => void) => void}
 */
export function onTap(name, handle) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(`[data-${name}]`);
    if (element instanceof HTMLElement) handle(element.dataset[name] ?? "", element);
  });
}

const LIVE_MS = 15_000;

shieldArrival();
watchPreferences(() => {}, sayUnreachable);

// The server needs the zone to know when tonight and a year begin.
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is not there on plain HTTP
document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=${ROOT}/; max-age=31536000; samesite=lax`;

/** Each time is shown in the phone's own zone. A date with no time is the same everywhere. */
export function showTimes() {
  for (const time of document.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    const today = moment.toDateString() === new Date().toDateString();
    const withTime = time.dataset.show === "time";
    time.textContent = moment.toLocaleString(LOCALE, {
      dateStyle: withTime && today ? undefined : "medium",
      timeStyle: withTime ? "short" : undefined,
      timeZone: time.dataset.show ? undefined : "UTC",
    });
  }
}
showTimes();

onTap("sign", (id) => {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  const digits = input.value.replace(/^\s*[-−+]/, "");
  input.value = /^\s*[-−]/.test(input.value) ? digits : `−${digits}`;
  if (!digits) input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

onTap("copy", async (id, button) => {
  const box = /** @type {HTMLTextAreaElement} */ (byId(id));
  const copied = await copyText(box.value);
  if (!copied) box.select();
  button.textContent = copied ? _("Copied ✓") : _("Selected: copy it from the menu");
});

// Back shows the page as it was, and a hand may have been fixed since. A form keeps what was typed.
addEventListener("pageshow", async ({ persisted }) => {
  const stale = (persisted || cameBack()) && document.body.hasAttribute("data-snapshot");
  if (stale && (await reachable())) location.reload();
});

// A leaderboard is left on a screen that nobody touches.
const { live } = document.body.dataset;
async function reloadIfChanged() {
  if (document.hidden || document.activeElement?.closest("form")) return;
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok || !response.headers.has("Golf-Release")) return;
  if (!(await response.text()).includes(`data-live="${live}"`)) location.reload();
}
if (live) setInterval(reloadIfChanged, LIVE_MS);

// A fault may be far down a long form.
document.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
