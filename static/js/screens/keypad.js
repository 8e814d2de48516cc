// The hand that is being entered, and the keypad beneath it.

import { begun, editing, shownCell, whole } from "../entry/draft.js";
import { canSitOut, handAt, seatOf } from "../golf/game.js";
import { _, capital, rich } from "../language.js";
import { h } from "./dom.js";
import { grid } from "./grid.js";
import { cardKeys, keyLayout, TOTAL_KEYS } from "./keys.js";
import { link, named } from "./parts.js";
import { appearanceOf, badge } from "./players.js";
import { number, SAT_OUT } from "./words.js";

/** @type {(scene: Scene, draft: Draft) => VNode} */
export const draftOnFelt = ({ game }, { cards, cursor, typed }) =>
  typed === null ? grid(game.tables, cards, cursor) : h("span.total", {}, number(typed));

/** @type {(scene: Scene, scored: ScoredHand) => VNode} */
export function handOnFelt({ game, canEdit }, { hand, score, own }) {
  const tappable = canEdit && !game.removed;
  if (score) return grid(game.tables, score.grid, -1, tappable);
  const face = hand.sat_out ? capital(SAT_OUT) : number(own);
  if (!tappable) return h("span.total", {}, face);
  const props = {
    "aria-label": hand.sat_out
      ? _("Out: enter cards instead")
      : _("Typed total: {total}", { total: face }),
  };
  return h("button.total", { tap: { kind: "slot", slot: 0 }, ...props }, face);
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
  const name = named(appearanceOf(game, seat).short);
  const what = landed ? rich("{name}’s hand is in", { name }) : whoseDraft(draft, name);
  // Only a fix left by an earlier release is whole and still unsaved.
  const unsaved =
    !typing && game.tables.kind !== "loose" && editing(state, scene) && whole(draft, game.tables);
  // The felt still shows the last player's hand.
  const passed = !state.place.cell && !landed && Boolean(shownCell(state, scene));
  return h(
    "div.pad",
    {},
    h(
      "div.prompt",
      { "data-passed": passed },
      badge(game, seat),
      h(landed ? "p" : "p.yielding", {}, what),
      unsaved && link(_("Save"), { kind: "key", key: "Enter" }),
      state.edit && link(_("Cancel"), { kind: "cancel" }),
      landed && !state.place.cell && link(_("Skip"), { kind: "skip" }),
      !(landed || begun(draft) || draft.saw?.sat_out) &&
        canSitOut(game, draft) &&
        link(_("Sit out"), { kind: "sit-out" }),
      !(landed || state.edit || state.place.cell) && photoLink(scene, _("Photo")),
      !(landed && begun(draft)) &&
        game.tables.kind !== "totals" &&
        (typing ? padLink(_("Tap cards"), _("Cards")) : padLink(_("Type a total"), _("Total"))),
    ),
    typing ? TOTAL_KEYS : cardKeys(game.tables, draft.cards, Boolean(game.rules.kamikaze)),
  );
}

/** @type {(draft: Draft, name: VNode) => Child[]} */
export const whoseDraft = ({ typed }, name) =>
  typed === null ? rich("{name}’s cards", { name }) : rich("{name}’s total", { name });

/** The props of a screen with a keypad. A large deck needs a fourth row. @param {Game} game */
export function roomForKeys({ tables, rules }) {
  const rows = Math.max(3, keyLayout(tables, Boolean(rules.kamikaze)).rows);
  return { "--key-rows": rows, "data-key-rows": rows };
}

/** @type {(scene: Scene, label: string) => Child} */
export const photoLink = ({ readsPhotos }, label) =>
  readsPhotos && link(label, { kind: "photo", action: { kind: "choose" } });

/** A narrow screen has only the word. @type {(label: string, word: string) => VNode} */
const padLink = (label, word) =>
  link(
    [h("span.wide", {}, label), h("span.word", {}, word)],
    { kind: "typing" },
    { "aria-label": label },
  );
