// Cards and keys on the screen. `partials/hands.html` draws the same grid on the server.

import { el, number } from "./dom.js";
import { shape } from "./draft.js";

/**
 * @param {Deck} deck
 * @param {Pick<Draft, "cards" | "cursor">} draft
 * @param {Marks | null} [marks]
 */
export function grid(deck, { cards, cursor }, marks, tappable = true) {
  const [rows, columns] = shape(deck);
  const slots = cards.map((card, slot) => {
    const { face = card ?? "", name = card } = deck.keys.find((key) => key.card === card) ?? {};
    const matched = marks?.matched.includes(slot);
    const look = `.card${card ? "" : ".empty"}${matched ? ".matched" : ""}${face.length > 2 ? ".long" : ""}`;
    if (!tappable) return el(`span${look}`, {}, face);
    const label = `Card ${slot + 1}: ${name ?? "empty"}`;
    const attributes = { type: "button", "data-slot": slot, "aria-label": label };
    return el(
      `button${look}`,
      { ...attributes, "aria-current": slot === cursor },
      face || slot + 1,
    );
  });
  const sums = cards.slice(0, tappable ? columns : 0).map((_, column) => {
    const paired = marks?.paired.includes(column);
    const sum = marks && number(marks.sums[column]);
    return el(
      paired ? "span.sum.paired" : "span.sum",
      {},
      paired && (rows > 2 ? "set " : "pair "),
      sum,
    );
  });
  return el("span.grid", { "data-layout": deck.rules.layout }, slots, sums);
}

/** @type {(key: string, face: string, name?: string) => HTMLElement} */
const key = (key, face, name) =>
  el(
    face.length > 2 ? "button.long" : "button",
    { type: "button", "data-key": key, "aria-label": name },
    face,
  );

const backspace = () => key("Backspace", "⌫", "Backspace");

/** @param {Deck} deck */
export const cardKeys = (deck) => [
  ...deck.keys.map((k) => key(k.card, k.face, k.name)),
  backspace(),
];

/** An iPhone's own number pad has no minus. @param {string} enter */
export const totalKeys = (enter) => [
  [..."1234567890"].map((digit) => key(digit, digit)),
  key("-", "−", "minus"),
  backspace(),
  key("Enter", enter),
];

// A browser's own click comes a frame later, and not at all if two thumbs overlap.
addEventListener("touchend", (event) => {
  const key = /** @type {Element} */ (event.target).closest(".keys button");
  const { clientX, clientY } = event.changedTouches[0];
  if (!event.cancelable || !key?.contains(document.elementFromPoint(clientX, clientY))) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (key).click();
});

/** Let a real keyboard press the keys that are on the screen. */
export function useKeyboard() {
  const aliases = { T: "10", 1: "A", "*": "X", O: "OJ", S: "QS", R: "RK" };
  const keys = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-key]")]);
  let held = "";
  let timer = 0;
  function release() {
    const find = (name = "") => keys().find((k) => k.dataset.key === name);
    (find(held) ?? find(aliases[/** @type {"T"} */ (held)]))?.click();
    held = "";
  }
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const taken = target.closest(
      event.key === "Enter" ? "input, dialog, a, :focus-visible" : "input, select, dialog",
    );
    if (taken || event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = event.key.length > 1 ? event.key : event.key.toUpperCase();
    if (typed === "Enter") event.preventDefault();
    clearTimeout(timer);
    if (held && !keys().some((k) => k.dataset.key === held + typed)) release();
    held += typed;
    // A 1 may be the start of 10, and a minus the start of −5.
    const starts = /^[1-]$/.test(held) && keys().some((k) => k.dataset.key?.match(`^${held}.`));
    if (starts) timer = setTimeout(release, 700);
    else release();
  });
}
