// Small helps that every page but card entry shares.

import { byId, onTap } from "./dom.js";

/** Show each time in the phone's own zone. @param {ParentNode} root */
export function localTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    const today = moment.toDateString() === new Date().toDateString();
    const withTime = time.dataset.show === "time";
    time.textContent = moment.toLocaleString(undefined, {
      dateStyle: withTime && today ? undefined : "medium",
      timeStyle: withTime ? "short" : undefined,
    });
  }
}

localTimes(document);

onTap("sign", (id) => {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  const digits = input.value.replace(/^\s*[-−+]/, "");
  input.value = /^\s*[-−]/.test(input.value) ? digits : `−${digits}`;
  if (!digits) input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

onTap("copy", async (id, button) => {
  const box = /** @type {HTMLTextAreaElement} */ (byId(id));
  box.select();
  // Plain HTTP has no `navigator.clipboard`, so the old way comes first.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(box.value).then(
      () => true,
      () => false,
    ));
  button.textContent = copied ? "Copied ✓" : "Selected: copy it from the menu";
});

// A double tap sends a form once. The wait ends, in case the first tap got no answer.
let sentAt = 0;
addEventListener("submit", (event) => {
  if (Date.now() - sentAt < 5000) event.preventDefault();
  else if (/** @type {HTMLFormElement} */ (event.target).method === "post") sentAt = Date.now();
});
addEventListener("pageshow", () => {
  sentAt = 0;
});

// Back shows the page as it was, and a hand may have been fixed since. A form keeps what was typed.
addEventListener("pageshow", ({ persisted }) => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const returned = persisted || arrival?.type === "back_forward";
  if (returned && document.body.hasAttribute("data-snapshot")) location.reload();
});

// A fault may be far down a long form.
document.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
