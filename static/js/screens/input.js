// Taps and typing as events. A control's event is read once, before anything is redrawn.

import { WORDING } from "../language.js";
import { propsOf } from "./dom.js";
import { shieldTap } from "./shield.js";

const ALIASES = { T: "10", 1: "A", "*": "X", O: "OJ", S: "QS", R: "RK", H: "RK", Enter: "Done" };
const SECOND_DIGIT_MS = 700;

/** @param {Event} event */
const controlOf = ({ target }) => /** @type {Element} */ (target).closest?.("a, button") ?? null;

/** @param {Element | null} control */
const meaningOf = (control) => JSON.stringify(propsOf(control).tap);

/** @param {(event: PhoneEvent) => boolean | void} handle Returns whether it brought up another screen. */
export function listen(handle) {
  /** @type {Map<Element | null, {meaning: string, x: number, y: number}>} */
  const pressed = new Map();
  addEventListener("pointerdown", (event) => {
    const control = controlOf(event);
    if (event.isPrimary) pressed.clear();
    pressed.set(control, { meaning: meaningOf(control), x: event.clientX, y: event.clientY });
  });
  addEventListener("keydown", () => pressed.clear(), true);

  document.addEventListener("click", (event) => {
    const control = controlOf(event);
    if (!control || event.ctrlKey || event.metaKey) return;
    // Links and forms have no event of ours, but their taps are shielded too.
    const { tap } = propsOf(control);
    const act = () => Boolean(tap && handle(tap));
    if (tap) event.preventDefault();
    const press = pressed.get(control);
    pressed.delete(control);
    if (!press) act();
    // Another phone's change may have given the button a new meaning while the finger was down.
    else if (press.meaning === meaningOf(control)) shieldTap(control, press, act);
  });

  // A browser's own click comes a frame later, and not at all if two thumbs overlap.
  addEventListener("touchend", (event) => {
    const control = /** @type {Element} */ (event.target).closest(".keys button, .tabs a");
    const { clientX, clientY } = event.changedTouches[0];
    if (!event.cancelable || !control?.contains(document.elementFromPoint(clientX, clientY)))
      return;
    event.preventDefault();
    /** @type {HTMLElement} */ (control).click();
  });

  document.addEventListener("input", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const { field } = propsOf(input);
    if (field) handle({ ...field, value: input.value });
  });

  document.addEventListener("submit", (event) => {
    const { submit } = propsOf(/** @type {Element} */ (event.target));
    if (!submit) return;
    event.preventDefault();
    handle(submit);
  });
  useKeyboard();
}

/** Whether some key's number begins with this, as 10 does with 1. @param {string} typed */
const startsLongerNumber = (typed) =>
  /^[-\d]+$/.test(typed) &&
  document.querySelector(`[data-key^="${typed}"]:not([data-key="${typed}"])`) !== null;

/** Let a real keyboard press the keys that are on the screen. */
function useKeyboard() {
  /** @type {(name?: string) => HTMLElement | null} */
  const find = (name = "") => document.querySelector(`[data-key="${CSS.escape(name)}"]`);
  let held = "";
  let timer = 0;
  function release() {
    // In French an R is the king, so the red king has an H too.
    const own = held.length === 1 ? "JQK"[WORDING.letters.indexOf(held)] : undefined;
    const key = find(own) ?? find(held) ?? find(ALIASES[/** @type {"T"} */ (held)]);
    held = "";
    // Otherwise Enter would go to whatever was clicked last, and not save what was typed.
    if (key) /** @type {HTMLElement} */ (document.activeElement).blur();
    key?.click();
  }
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const taken =
      event.key === "Enter" ? target.closest("a, button, input") : target.closest("input, select");
    if (taken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const typed = event.key.length > 1 ? event.key : event.key.toUpperCase();
    clearTimeout(timer);
    if (held && !find(held + typed)) release();
    held += typed;
    if (startsLongerNumber(held)) timer = setTimeout(release, SECOND_DIGIT_MS);
    else release();
  });
}
