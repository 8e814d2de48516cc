// The hand that has the keys: on the felt, and the pad beneath it.

import { begun, editing, whole } from "../entry/draft.js";
import { handAt, seatOf } from "../golf/game.js";
import { h } from "./dom.js";
import { cardKeys, grid, TOTAL_KEYS } from "./grid.js";
import { link, named } from "./parts.js";
import { badge, lookOf } from "./players.js";
import { number } from "./words.js";

/** @type {(scene: Scene, draft: Draft) => VNode} */
export const draftOnFelt = ({ game }, { cards, cursor, typed }) =>
  typed === null ? grid(game.tables, cards, cursor) : h("span.total", {}, number(typed));

/** @type {(scene: Scene, scored: ScoredHand) => VNode} */
export function handOnFelt({ game, canEdit }, { score, own }) {
  const tappable = canEdit && !game.removed;
  if (score) return grid(game.tables, score.grid, -1, tappable);
  if (!tappable) return h("span.total", {}, number(own));
  const props = { "aria-label": `Typed total: ${number(own)}` };
  return h("button.total", { tap: { kind: "slot", slot: -1 }, ...props }, number(own));
}

/** @type {(notice: Child, hand: Child, ...caption: Child[]) => VNode} */
export const felt = (notice, hand, ...caption) =>
  h("div.felt", {}, notice, h("div.stage", { id: "stage" }, hand, h("p.caption", {}, caption)));

/** @type {(scene: Scene, draft: Draft) => VNode} */
export function keypad(scene, draft) {
  const { game, state } = scene;
  const seat = /** @type {Seat} */ (seatOf(game, draft.seat));
  const typing = draft.typed !== null;
  const landed = !state.edit && handAt(game, draft);
  const name = named(lookOf(game, seat).short);
  const what = landed ? "’s hand is in" : typing ? "’s total" : "’s cards";
  // Only a fix left by an earlier release is whole and still unsaved.
  const unsaved = !typing && editing(state, scene) && whole(draft, game.tables);
  return h(
    "div.pad",
    {},
    h(
      "div.prompt",
      {},
      badge(game, seat),
      h("p", {}, name, what),
      unsaved && link("Save", { kind: "key", key: "Enter" }),
      state.edit && link("Cancel", { kind: "cancel" }),
      landed && !state.place.cell && link("Skip", { kind: "skip" }),
      !(landed && begun(draft)) && link(typing ? "Tap cards" : "Type a total", { kind: "typing" }),
    ),
    typing ? TOTAL_KEYS : cardKeys(game.tables),
  );
}
