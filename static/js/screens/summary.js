// A finished hole: who took it, and one row a player or team, in order of place.

import { holeAfter } from "../entry/places.js";
import { holeWinners, isSpare, placesBefore, sidesOf } from "../golf/story.js";
import { _, pgettext, rich } from "../language.js";
import { h } from "./dom.js";
import { miniature } from "./grid.js";
import { goTo, knockQuestion, named, quiet } from "./parts.js";
import { appearanceOf, badge } from "./players.js";
import { holeHeadline } from "./story.js";
import { caveat, holeName, inTerms, number, thisHole, working } from "./words.js";

/** How a player or a team stands after the hole. @typedef {{place: number | null, rose: number, won: boolean}} Fortune */

/** @type {(scene: Scene, notice: Child) => ViewParts} */
export function summary(scene, notice) {
  const { state, scorecard, game } = scene;
  const { hole } = state;
  const before = placesBefore(scorecard, hole);
  const winners = holeWinners(scorecard, hole).flatMap(({ seats }) => seats);
  const sides = sidesOf(scorecard);
  const rows = sides.flatMap((side, at) => {
    const { seats, place } = side;
    const rose = place && before[at] && seats[0].first_hole < hole ? before[at] - place : 0;
    const fortune = { place, rose, won: winners.includes(seats[0]) };
    if (!scorecard.teams.length) return playerRow(scene, seats[0], fortune);
    return [teamRow(scene, side, fortune), ...seats.map((seat) => playerRow(scene, seat))];
  });
  const figures = [...sides, ...scorecard.standings, ...scorecard.hands(hole)];
  const why = caveat(scorecard);
  const asks = scorecard.needsKnocker(hole);
  return {
    title: _("{hole:capital} is in", { hole: holeName(game, hole) }),
    body: h(
      "main.summary",
      {
        "--count": rows.length,
        "--length": Math.max(2, ...figures.map(({ total }) => number(total).length)),
        "data-knock": asks,
        "--card-rows": game.tables.kind === "loose" ? 2 : game.tables.rows,
      },
      notice,
      h(
        "div.headings",
        {},
        h("p.taken", {}, holeHeadline(scorecard, hole)),
        h(
          "small",
          { "aria-hidden": "true" },
          inTerms(
            game,
            pgettext("a narrow heading", "Hole"),
            pgettext("a narrow heading", "Round"),
          ),
        ),
        h("small", { "aria-hidden": "true" }, pgettext("a narrow heading", "Total")),
      ),
      h("div.rows", { role: "group", "aria-label": _("Hands and standings") }, rows),
      h(
        "div.foot",
        {},
        why && h("small", {}, why),
        asks && knockQuestion(scene, hole),
        onward(scene, false),
      ),
    ),
  };
}

/** @param {Fortune} [fortune] */
function placeOf(fortune) {
  if (!fortune) return h("small.place", {});
  const { place, rose } = fortune;
  const move =
    rose !== 0 && h(rose > 0 ? "i.up" : "i.down", {}, rose > 0 ? "▲" : "▼", Math.abs(rose));
  return h("small.place", {}, place ?? "–", move);
}

/** @param {Fortune} [fortune] */
function moved(fortune) {
  const places = Math.abs(fortune?.rose ?? 0);
  if (!fortune?.rose) return "";
  return fortune.rose > 0 ? _("up {places}", { places }) : _("down {places}", { places });
}

/** @type {(scene: Scene, side: Side, fortune: Fortune) => VNode} */
function teamRow({ state, scorecard, game }, { seats, total }, fortune) {
  const plays = scorecard.playing(state.hole).includes(seats[0]);
  const score = plays ? number(scorecard.sideScore(seats, state.hole)) : "–";
  return h(
    "div.row.side",
    {},
    placeOf(fortune),
    h("span.who", {}, named(seats.map((seat) => appearanceOf(game, seat).short).join(" & "))),
    h(fortune.won ? "span.gain.best" : "span.gain", {}, score),
    h("b", {}, number(total)),
  );
}

/** A member of a team has no fortune of their own. @type {(scene: Scene, seat: Seat, fortune?: Fortune) => VNode} */
function playerRow({ state, scorecard, game }, seat, fortune) {
  const cell = { hole: state.hole, seat: seat.number };
  const scored = scorecard.hand(cell);
  const reset = scorecard.resetAt(cell);
  const total = number(scorecard.totalAfter(seat, scorecard.entered));
  const spare = isSpare(scorecard, cell);
  const notes = [
    scored && working(scored, game),
    reset && _("{total} drops to {lower}", { total: reset.from, lower: number(reset.to) }),
    !fortune && scored && game.rules.team_score === "best" && !spare && _("counts"),
  ];
  const sum = notes.filter(Boolean).join(" · ");
  const hasThumbnail = scored && (game.tables.kind !== "totals" || scored.hand.sat_out);
  const said = [
    scored ? thisHole(game, number(scored.total)) : _("did not play it"),
    spare && _("not counted"),
    _("total {total}", { total }),
    moved(fortune),
  ];
  return h(
    fortune ? "button.row" : "button.row.member",
    {
      tap: goTo("cards", cell),
      "data-seat": seat.number,
      "aria-label": `${seat.name}: ${said.filter(Boolean).join(", ")}`,
      disabled: !scored,
    },
    placeOf(fortune),
    badge(game, seat),
    h("span.who", {}, named(appearanceOf(game, seat).short), sum && h("small", {}, sum)),
    hasThumbnail ? miniature(game.tables, scored) : h("span", {}),
    h(
      `span.gain${fortune?.won ? ".best" : spare ? ".spare" : ""}`,
      {},
      scored ? number(scored.total) : "–",
    ),
    h("b", { "data-total": seat.number }, total),
  );
}

/**
 * The Next hole and Backspace buttons. `early` means that others have yet to enter.
 * @type {(scene: Scene, early: boolean) => VNode}
 */
export function onward(scene, early) {
  const { state, scorecard, game } = scene;
  const next = holeAfter(state.hole, scene) ?? 0;
  const dealer = scorecard.dealers[next - 1];
  const starter = dealer && scorecard.starter(next);
  /** @param {Seat} seat */
  const who = (seat) => named(appearanceOf(game, seat).short);
  const label = dealer
    ? [
        inTerms(game, _("Next hole"), _("Next round")),
        h(
          "small",
          {},
          h("span.unseen", {}, ": "),
          h("span", {}, rich("{name} deals", { name: who(dealer) })),
          starter && h("span", {}, " · ", rich("{name} starts", { name: who(starter) })),
        ),
      ]
    : scorecard.finished
      ? _("See result")
      : _("Scorecard");
  const back = {
    "data-key": "Backspace",
    "aria-label": _("Backspace"),
    disabled: !state.trail.length,
  };
  return h(
    "div.onward",
    {},
    h(
      early ? "button.button.quiet" : "button.button",
      { tap: { kind: "next" }, "data-next": "", "data-key": "Enter" },
      label,
    ),
    quiet("⌫", { kind: "key", key: "Backspace" }, back),
  );
}
