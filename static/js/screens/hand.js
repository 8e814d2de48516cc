// One hand, opened from anywhere: how it adds up, and every way to fix it.

import { seatOf } from "../golf/game.js";
import { _, rich } from "../language.js";
import { h } from "./dom.js";
import { draftOnFelt, felt, handOnFelt, keypad, roomForKeys } from "./keypad.js";
import { asking, button, goTo, knockQuestion, link, named } from "./parts.js";
import { appearanceOf } from "./players.js";
import { receipt } from "./receipt.js";
import { holeName } from "./words.js";

/** @type {(scene: Scene, notice: Child, cell: Cell) => ViewParts} */
export function handView(scene, notice, cell) {
  const { state, draft, scorecard, game } = scene;
  const scored = scorecard.hand(cell);
  const canFix = scene.canEdit && !game.removed;
  const fixes = scored &&
    canFix && [
      !scored.hand.sat_out && link(_("Adjust"), { kind: "adjust", cell }),
      link(_("Move"), asking({ kind: "move", cell })),
      link(_("Clear"), { kind: "clear", cell }),
    ];
  const referee = `${scene.path}/holes/${cell.hole}/seats/${cell.seat}`;
  const details = [
    scored && !scored.pending
      ? receipt(game.tables, scored)
      : h(
          "p",
          {},
          scored ? _("Its score follows from the other hands.") : _("This hand is not in yet."),
        ),
    scored &&
      !scored.hand.sat_out &&
      h("a.link", { href: referee }, _("Counted differently? Ask the referee")),
    canFix && scorecard.needsKnocker(cell.hole) && knockQuestion(scene, cell.hole),
  ];
  // The notice of a fix goes below, so that the cards stay where they are for the next one.
  const told = Boolean(state.news) && !draft;
  const done = h(
    "div.onward",
    {},
    told ? notice : canFix && scored?.score && h("small", {}, _("Tap a wrong card to replace it.")),
    button(_("Done"), goTo(state.place.view), { "data-key": "Enter" }),
  );
  return {
    title: rich("{name}, {hole}", {
      name: named(appearanceOf(game, /** @type {Seat} */ (seatOf(game, cell.seat))).short),
      hole: holeName(game, cell.hole),
    }),
    body: h(
      "main.hand.entry",
      roomForKeys(game),
      felt(
        !told && notice,
        draft ? draftOnFelt(scene, draft) : scored && handOnFelt(scene, scored),
        fixes,
      ),
      draft
        ? keypad(scene, draft)
        : h("div.details.pad", {}, h("div.pause", { tabindex: 0 }, details), done),
    ),
  };
}
