// Tapping cards into the calculator. A whole hand goes to the server as an ordinary form.

import { erased, isCardKey, newDraft, whole, withKey } from "../entry/draft.js";
import { WORDING } from "../language.js";
import { byId, render } from "../screens/dom.js";
import { grid } from "../screens/grid.js";
import { listen } from "../screens/input.js";
import { cardKeys } from "../screens/keys.js";
import { inLetters } from "../screens/words.js";
import "./page.js";

const SUITED = { OJ: "J♠", QS: "Q♠", RK: "K♥" };

/** @type {{tables: CompiledRules, cards: Grid, kamikaze?: string}} */
const { tables, cards, kamikaze } = JSON.parse(byId("boot").textContent ?? "");
const form = /** @type {HTMLFormElement} */ (byId("calculator"));
const text = /** @type {HTMLInputElement} */ (byId("cards"));

const empty = newDraft(tables, { hole: 0, seat: 0 }, null);
let draft = { ...empty, cards, cursor: cards.indexOf(null) };
// After a whole hand, the next card starts another.
let isScored = Boolean(document.querySelector("[data-scored]"));

// The draft keeps a typed suit for other rules, even where these show a plain card.
function draw() {
  const shown = draft.cards.map((card) => card && (tables.reads[card] ?? card));
  render(byId("hand"), grid(tables, shown, isScored ? -1 : draft.cursor));
  render(byId("keys"), cardKeys(tables, draft.cards, Boolean(kamikaze)));
}

/** As this phone's player would type it. @param {string} hand */
function showInBox(hand) {
  /** @param {string} card */
  const typed = (card) => inLetters(SUITED[/** @type {"OJ"} */ (card)] ?? card);
  text.value = WORDING.letters === "JQK" ? hand : hand.replace(/[A-Z]+/g, typed);
  form.letters.value = WORDING.letters;
}

/** The score is of the old cards. It keeps its room, or a page that was scrolled would jump. */
function hideScore() {
  for (const part of document.querySelectorAll("[data-scored], .error"))
    part.classList.add("outdated");
  document.getElementById("counted")?.setAttribute("disabled", "");
}

listen((event) => {
  if (event.kind === "slot") draft = { ...draft, cursor: event.slot };
  if (event.kind === "key") {
    hideScore();
    const { key } = event;
    const from = draft.cursor < 0 || isScored ? empty : draft;
    if (key === "Backspace") draft = erased(draft, tables);
    else if (isCardKey(key, tables)) draft = withKey(from, key, tables);
    const isDone = tables.kind !== "loose" || key === "Done";
    const hand = key === "Kamikaze" ? kamikaze : isDone && whole(draft, tables)?.cards;
    // Half a hand goes in the box too, so that other rules keep it.
    showInBox(hand || draft.cards.slice(0, [...draft.cards, null].indexOf(null)).join(" "));
    if (hand) form.requestSubmit();
  }
  isScored = false;
  draw();
});

byId("rules").addEventListener("change", () => form.requestSubmit());
// Back would restore the edited rules and cards beside the score from before the edit.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
draw();
