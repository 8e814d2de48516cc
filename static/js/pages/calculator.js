// Tapping cards into the calculator. A whole hand goes to the server as an ordinary form.

import { erased, newDraft, whole, withKey } from "../entry/draft.js";
import { byId, render } from "../screens/dom.js";
import { cardKeys, grid } from "../screens/grid.js";
import { listen } from "../screens/input.js";
import "./page.js";

/** @type {{tables: Tables, cards: string | null}} */
const { tables, cards } = JSON.parse(byId("boot").textContent ?? "");
const form = /** @type {HTMLFormElement} */ (byId("calculator"));
const text = /** @type {HTMLInputElement} */ (byId("cards"));

/** @param {string | null} cards */
const draftOf = (cards) =>
  newDraft(tables, { hole: 0, seat: 0 }, cards ? { cards, total: null, adjustment: null } : null);

let draft = draftOf(cards);
const draw = () => render(byId("felt"), grid(tables, draft.cards, draft.cursor));

listen((event) => {
  // The receipt is for the old cards, and it stands between the grid and the keys.
  for (const part of form.querySelectorAll(".lines, #referee")) part.remove();
  if (event.kind === "slot") draft = { ...draft, cursor: event.slot };
  if (event.kind === "key") {
    const from = draft.cursor < 0 ? draftOf(null) : draft;
    draft = event.key === "Backspace" ? erased(draft) : withKey(from, event.key);
    text.value = whole(draft, tables)?.cards ?? "";
    if (text.value) form.requestSubmit();
  }
  draw();
});

byId("rules").addEventListener("change", () => form.requestSubmit());
render(byId("keys"), cardKeys(tables));
draw();
