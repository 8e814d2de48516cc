// The scorecard's table.

import { plays, sameCell, upTo } from "../golf/game.js";
import { h } from "./dom.js";
import { goTo } from "./parts.js";
import { badge, lookOf } from "./players.js";
import { number, ordinal } from "./words.js";

/** @param {Scene} scene */
export function scoreTable(scene) {
  const { scorecard, game } = scene;
  const { players, lastHole, finished } = scorecard;
  // A game to 100 may run to 36 holes, but seldom does.
  const openEnded = game.rules.target && !game.length && !finished;
  const shown = openEnded
    ? Math.min(lastHole, Math.max(9, scorecard.hole, scorecard.entered))
    : lastHole;
  const roomy = players.length <= 4;
  const heads = players.map((seat) => {
    const name = roomy ? h("bdi", {}, lookOf(game, seat).short) : h("bdi.unseen", {}, seat.name);
    return h("th", { scope: "col" }, badge(game, seat), name);
  });
  /** @type {(label: string, value: (seat: Seat) => Child) => VNode} */
  const extra = (label, value) =>
    h(
      "tr.subtotal",
      {},
      rowHead(label),
      players.map((seat) => h("td", {}, value(seat))),
    );
  /** @param {number} hole */
  const nine = (hole) =>
    extra(hole === 9 ? "Out" : "In", (seat) =>
      scorecard.entered > hole - 9 ? number(scorecard.subtotal(seat, upTo(hole).slice(-9))) : "·",
    );
  const hasStarts = players.some((seat) => seat.first_hole > 1 || seat.start);
  return h(
    "table.scores",
    { "aria-label": "Scores", "--count": players.length, "--holes": shown },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, "Hole")), heads)),
    h(
      "tbody",
      {},
      hasStarts && extra("Start", (seat) => number(seat.start)),
      upTo(shown).map((hole) => [
        holeRow(scene, hole),
        lastHole === 18 && hole % 9 === 0 ? nine(hole) : [],
      ]),
    ),
    h(
      "tfoot",
      {},
      h("tr", {}, rowHead(h("span.unseen", {}, "Total")), scorecard.standings.map(totalCell)),
    ),
  );
}

/** @param {Child[]} label */
const rowHead = (...label) => h("th", { scope: "row" }, label);

/** @type {(scene: Scene, hole: number) => VNode} */
function holeRow(scene, hole) {
  const { scorecard } = scene;
  const totals = scorecard.hands(hole).map(({ total }) => total);
  const best = scorecard.complete.includes(hole) ? Math.min(...totals) : null;
  const doubt = scorecard.provisional.includes(hole) && h("abbr", { title: "provisional" }, "?");
  const cells = scorecard.players.map((seat) => h("td", {}, scoreCell(scene, hole, seat, best)));
  return h("tr", { "aria-current": hole === scorecard.hole }, rowHead(hole, doubt), cells);
}

/** @type {(scene: Scene, hole: number, seat: Seat, best: number | null) => Child} */
function scoreCell({ scorecard, game, state }, hole, seat, best) {
  const cell = { hole, seat: seat.number };
  const scored = scorecard.hand(cell);
  /** @type {(look: string, said: string, face: Child) => VNode} */
  const opening = (look, said, face) => {
    const label = `${seat.name}, hole ${hole}: ${said}`;
    return h(`button.score${look}`, { tap: goTo("scorecard", cell), "aria-label": label }, face);
  };
  if (scored) {
    const isBest = scored.total === best;
    const corrected = game.corrected.some((other) => sameCell(other, cell));
    const score = number(scored.total);
    const said = `${score}${isBest ? ", best of the hole" : ""}${corrected ? ", corrected" : ""}`;
    const face = state.running ? number(scorecard.totalAfter(seat, hole)) : score;
    return opening(`${isBest ? ".best" : ""}${corrected ? ".corrected" : ""}`, said, face);
  }
  if (!plays(seat, hole)) return h("span", { role: "img", "aria-label": "not played" }, "–");
  const begun =
    hole <= scorecard.played || (hole === scorecard.hole && scorecard.hands(hole).length);
  return begun ? opening(".missing", "missing", "?") : "";
}

/** @type {(standing: Standing, index: number, all: Standing[]) => VNode} */
function totalCell({ seat, total, place, gap }, _, all) {
  const behind = gap && all.length <= 4 ? ` +${gap}` : "";
  const note = place
    ? ordinal(place) + behind
    : seat.last_hole && all.some((s) => s.place) && "left";
  return h(
    "td",
    {},
    h("b", { "data-total": seat.number }, number(total)),
    h("small", {}, note || ""),
  );
}
