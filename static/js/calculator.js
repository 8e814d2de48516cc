// Tapping cards into the calculator. A whole hand goes to the server as an ordinary form.

import { byId, morph, onTap, pageData } from "./dom.js";
import { add, erase, newDraft, whole } from "./draft.js";
import { cardKeys, grid, useKeyboard } from "./grid.js";
import "./page.js";

/** @type {Deck & {cards: string | null, marks: Marks | null}} */
const page = pageData();
const form = /** @type {HTMLFormElement} */ (byId("calculator"));
const text = /** @type {HTMLInputElement} */ (byId("cards"));
const nowhere = { hole: 0, seat: 0 };
let draft = newDraft(
  page,
  nowhere,
  page.cards ? { cards: page.cards, total: null, adjustment: null } : null,
);

/** @param {Marks | null} [marks] */
const draw = (marks) => morph(byId("felt"), grid(page, draft, marks));

/** The receipt is for the old cards, and it stands between the grid and the keys. */
function putReceiptAway() {
  for (const part of form.querySelectorAll(".lines, #referee")) part.remove();
}

onTap("slot", (slot) => {
  draft.cursor = +slot;
  putReceiptAway();
  draw();
});

onTap("key", (key) => {
  putReceiptAway();
  if (key === "Backspace") erase(draft);
  else {
    if (draft.cursor < 0) draft = newDraft(page, nowhere);
    add(draft, key);
  }
  draw();
  text.value = whole(draft, page)?.cards ?? "";
  if (text.value) form.submit();
});

byId("rules").addEventListener("change", () => form.submit());
morph(byId("keys"), cardKeys(page));
draw(page.marks);
useKeyboard();
