// The scorecard's tables: the players', and the teams'.

import { sameCell, upTo } from "../golf/game.js";
import { holeWinners, isSpare } from "../golf/story.js";
import { _, pgettext } from "../language.js";
import { h } from "./dom.js";
import { goTo } from "./parts.js";
import { appearanceOf, badge } from "./players.js";
import {
  holeHeading,
  inTerms,
  number,
  numberedHole,
  ordinal,
  PLAYOFF,
  SAT_OUT,
  scoreText,
  sideName,
} from "./words.js";

/** @param {Scene} scene */
export function scoreTable(scene) {
  const { scorecard, game } = scene;
  const { players, lastHole, regularHoles, finished } = scorecard;
  // A game to 100 may run to 36 holes, but seldom does.
  const openEnded = game.rules.target && !game.length && !finished;
  const shown = openEnded
    ? Math.min(lastHole, Math.max(9, scorecard.hole, scorecard.entered))
    : lastHole;
  const roomy = players.length <= 4;
  const heads = players.map((seat) => {
    const name = roomy
      ? h("bdi", {}, appearanceOf(game, seat).short)
      : h("bdi.unseen", {}, seat.name);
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
    extra(
      hole === 9 ? pgettext("the front nine", "Out") : pgettext("the back nine", "In"),
      (seat) =>
        scorecard.entered > hole - 9 ? number(scorecard.subtotal(seat, upTo(hole).slice(-9))) : "·",
    );
  const hasStarts = players.some((seat) => seat.first_hole > 1 || scorecard.startOf(seat));
  return h(
    "table.scores",
    { "aria-label": _("Scores"), "--count": players.length, "--holes": shown },
    h(
      "thead",
      {},
      h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, holeHeading(game))), heads),
    ),
    h(
      "tbody",
      {},
      hasStarts &&
        extra(pgettext("starting totals", "Start"), (seat) => number(scorecard.startOf(seat))),
      upTo(shown).map((hole) => [
        scorecard.playing(hole).length ? holeRow(scene, hole) : [],
        regularHoles === 18 && inTerms(game, true, false) && hole <= 18 && hole % 9 === 0
          ? nine(hole)
          : [],
      ]),
    ),
    h(
      "tfoot",
      {},
      h("tr", {}, rowHead(h("span.unseen", {}, _("Total"))), scorecard.standings.map(totalCell)),
    ),
  );
}

/** @param {Scene} scene */
export function teamTable({ scorecard, game }) {
  const { teams, complete, regularHoles } = scorecard;
  const heads = teams.map(({ seats }) =>
    h(
      "th",
      { scope: "col" },
      h(
        "span.badges",
        {},
        seats.map((seat) => badge(game, seat)),
      ),
      h("bdi.unseen", {}, sideName({ seats })),
    ),
  );
  const rows = complete.map((hole) => {
    const winners = holeWinners(scorecard, hole);
    const cells = teams.map((team) => {
      const plays = scorecard.playing(hole).includes(team.seats[0]);
      const score = plays ? number(scorecard.sideScore(team.seats, hole)) : "–";
      return h(winners.includes(team) ? "td.best" : "td", {}, score);
    });
    return h("tr", {}, rowHead(hole > regularHoles ? PLAYOFF : hole), cells);
  });
  const totals = teams.map(({ total }) =>
    h("td", {}, h("b", { "--length": number(total).length }, number(total))),
  );
  return h(
    "table.scores.teams",
    { "--count": teams.length, "--holes": scorecard.lastHole },
    h("caption", {}, h("h2", {}, _("Teams"))),
    h(
      "thead",
      {},
      h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, holeHeading(game))), heads),
    ),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, rowHead(h("span.unseen", {}, _("Total"))), totals)),
  );
}

/** @param {Child[]} label */
const rowHead = (...label) => h("th", { scope: "row" }, label);

/** @type {(scene: Scene, hole: number) => VNode} */
function holeRow(scene, hole) {
  const { scorecard } = scene;
  const totals = scorecard.hands(hole).flatMap(({ hand, total }) => (hand.sat_out ? [] : total));
  const best = scorecard.complete.includes(hole) ? Math.min(...totals) : null;
  const doubt = scorecard.provisional.includes(hole) && h("abbr", { title: _("provisional") }, "?");
  const cells = scorecard.players.map((seat) => h("td", {}, scoreCell(scene, hole, seat, best)));
  return h(
    "tr",
    { "aria-current": hole === scorecard.hole },
    rowHead(
      hole > scorecard.regularHoles ? h("abbr", { title: _("Playoff") }, PLAYOFF) : hole,
      doubt,
    ),
    cells,
  );
}

/** @type {(scene: Scene, hole: number, seat: Seat, best: number | null) => Child} */
function scoreCell({ scorecard, game, state }, hole, seat, best) {
  const cell = { hole, seat: seat.number };
  const scored = scorecard.hand(cell);
  /** @type {(classes: string, said: string, face: string, note?: Child) => VNode} */
  const opening = (classes, said, face, note) => {
    const label = _("{name}, {hole}: {score}", {
      name: seat.name,
      hole: numberedHole(game, hole),
      score: said,
    });
    const props = { "aria-label": label, ...(face.length > 2 && { "--length": face.length }) };
    return h(`button.score${classes}`, { tap: goTo("scorecard", cell), ...props }, face, note);
  };
  if (scored) {
    const reset = scorecard.resetAt(cell);
    const { sat_out } = scored.hand;
    /** @type {[unknown, string, string][]} */
    const all = [
      [
        scored.total === best && !sat_out,
        ".best",
        inTerms(game, _("best of the hole"), _("best of the round")),
      ],
      [game.corrected.some((other) => sameCell(other, cell)), ".corrected", _("corrected")],
      [sat_out, ".out", _("sat out")],
      [isSpare(scorecard, cell), ".spare", _("not counted for the team")],
      [reset, ".reset", _("total drops to {lower}", { lower: reset?.to })],
    ];
    const marks = all.filter(([holds]) => holds);
    const said = [scoreText(scored), ...marks.map(([, , words]) => words)].join(", ");
    const running = state.running && hole <= scorecard.regularHoles;
    const face = running ? number(scorecard.totalAfter(seat, hole)) : scoreText(scored);
    const note = reset
      ? `${reset.from}→${number(reset.to)}`
      : sat_out && !scored.pending && SAT_OUT;
    return opening(
      marks.map(([, classes]) => classes).join(""),
      said,
      face,
      note && h("small", {}, note),
    );
  }
  if (!scorecard.playing(hole).includes(seat))
    return h("span", { role: "img", "aria-label": _("not played") }, "–");
  const begun =
    hole <= scorecard.played || (hole === scorecard.hole && scorecard.hands(hole).length);
  return begun ? opening(".missing", _("missing"), "?") : "";
}

/** @type {(standing: Standing, index: number, all: Standing[]) => VNode} */
function totalCell({ seat, total, place, gap }, _, all) {
  const behind = gap && all.length <= 4 ? ` +${gap}` : "";
  const note = place
    ? ordinal(place) + behind
    : seat.last_hole && all.some((s) => s.place) && pgettext("has left", "left");
  return h(
    "td",
    {},
    h("b", { "data-total": seat.number, "--length": number(total).length }, number(total)),
    h("small", {}, note || ""),
  );
}
