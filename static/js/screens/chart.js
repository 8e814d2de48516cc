// Each player's total, hole by hole.

import { upTo } from "../golf/game.js";
import { _ } from "../language.js";
import { h } from "./dom.js";
import { appearanceOf } from "./players.js";
import { headline, number } from "./words.js";

const [WIDTH, LEFT, RIGHT, TOP, FOOT, LABEL] = [360, 34, 290, 12, 24, 15];
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 500_000];

/** @param {Context["scorecard"]} scorecard */
export function chart(scorecard) {
  const { players, game } = scorecard;
  const played = Math.min(scorecard.played, scorecard.regularHoles);
  const lines = players.flatMap((seat) => {
    const holes = upTo(played).filter((hole) => scorecard.hand({ hole, seat: seat.number }));
    if (!holes.length) return [];
    const points = [seat.first_hole - 1, ...holes].map((x) => [x, scorecard.totalAfter(seat, x)]);
    return { seat, points, end: points[holes.length] };
  });
  if (played < 2) return null;

  const totals = lines.flatMap(({ points }) => points.map(([, total]) => total));
  const [least, most] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const step = STEPS.find((size) => (most - least) / size <= 4) ?? most;
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const bottom = Math.max(190, 70 + 18 * lines.length) - FOOT;
  /** @param {number} hole */
  const x = (hole) => Math.round(LEFT + (hole / played) * (RIGHT - LEFT));
  /** @param {number} total */
  const y = (total) => Math.round(bottom - ((total - low) / (high - low)) * (bottom - TOP));

  lines.sort((a, b) => b.end[1] - a.end[1]);
  const labels = spread(
    lines.map(({ end }) => y(end[1])),
    bottom,
  );
  const levels = upTo((high - low) / step + 1).map((index) => low + (index - 1) * step);
  const marks = upTo(played).filter((hole) => hole % Math.ceil(played / 9) === 0);
  const label = _("Running totals. {result}", { result: headline(scorecard) });
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${bottom + FOOT}`, role: "img", "aria-label": label },
    h("path.level", { d: levels.map((level) => `M${LEFT} ${y(level)}H${RIGHT}`).join("") }),
    levels.map((level) =>
      h("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, number(level)),
    ),
    marks.map((hole) => h("text", { x: x(hole), y: bottom + 19, "text-anchor": "middle" }, hole)),
    lines.map(({ seat, points, end }, index) => {
      const { colour, initials } = appearanceOf(game, seat);
      return h(
        "g.series",
        { "data-colour": colour },
        h("polyline", {
          points: points.map(([hole, total]) => `${x(hole)},${y(total)}`).join(" "),
        }),
        h("path", { d: `M${x(end[0])} ${y(end[1])}H${RIGHT + 3}L${RIGHT + 15} ${labels[index]}` }),
        h("text", { x: RIGHT + 18, y: labels[index] + 4 }, `${initials} ${number(end[1])}`),
      );
    }),
  );
}

/** Move labels apart, top first, until none overlaps another. @type {(wanted: number[], bottom: number) => number[]} */
export function spread(wanted, bottom) {
  let above = TOP - LABEL;
  return wanted.map((y, index) => {
    const roomBelow = (wanted.length - 1 - index) * LABEL;
    above = Math.min(Math.max(y, above + LABEL), bottom - roomBelow);
    return above;
  });
}
