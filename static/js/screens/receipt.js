// A hand's score as the lines that add up to it. The referee's page adds the rule behind each.

import { ownPoints } from "../golf/game.js";
import { CLEARED, sum } from "../golf/grid.js";
import { _, capital } from "../language.js";
import { h } from "./dom.js";
import { inTerms, number } from "./words.js";

/** @type {(kind: string, match: string) => string} */
const placed = (kind, match) =>
  ({
    column: _("{match} in a column", { match }),
    row: _("{match} in a row", { match }),
    diagonal: _("{match} on a diagonal", { match }),
    block: _("{match} in a square", { match }),
  })[kind] ?? match;

/** @typedef {{text: string, points: number}} ReceiptLine */

const OVERRIDES = {
  lowest: _("The lowest hand"),
  kamikaze: _("Kamikaze"),
  "rival kamikaze": _("Another hand was a kamikaze"),
};

/** @type {(tables: CompiledRules, scored: ScoredHand) => ReceiptLine[]} */
export function receiptLines(tables, { hand, score, own, override, knock }) {
  const lines = score
    ? cardLines(tables, score)
    : [{ text: hand.sat_out ? _("Sat out") : _("Typed total"), points: own }];
  if (override) lines.push({ text: OVERRIDES[override.kind], points: override.points });
  if (knock) lines.push({ text: knockText({ tables }, knock), points: knock.points });
  const { note, allowance } = hand.adjustment ?? {};
  const points = ownPoints(hand.adjustment);
  if (hand.adjustment && (points || !allowance))
    lines.push({ text: note ? _("Adjustment: {note}", { note }) : _("Adjustment"), points });
  if (allowance) {
    const text = _("Counted {counted}, allowed once", { counted: number(allowance.counted) });
    lines.push({
      text: allowance.reason ? `${text}, ${allowance.reason}` : text,
      points: allowance.points,
    });
  }
  return lines;
}

/** @type {(set: {tables: CompiledRules}, knock: NonNullable<ScoredHand["knock"]>) => string} */
function knockText(set, knock) {
  const lowest = number(knock.lowest);
  return knock.beaten
    ? inTerms(
        set,
        _("Knocked, but another hand had {lowest}", { lowest }),
        _("Called, but another hand had {lowest}", { lowest }),
        _("Closed, but another hand had {lowest}", { lowest }),
      )
    : inTerms(
        set,
        _("Knocked, and nobody was lower"),
        _("Called, and nobody was lower"),
        _("Closed, and nobody was lower"),
      );
}

/**
 * One line a match, one for what is left of each column, then the bonuses.
 * @type {(tables: CompiledRules, score: Score) => ReceiptLine[]}
 */
function cardLines({ cards, columns }, { grid, played, matches, matched, points, bonuses }) {
  /** @type {(positions: number[], rank: string) => string} */
  const several = ({ length }, rank) =>
    length === 2
      ? _("pair of {cards}", { cards: cards[rank].plural })
      : _("{size:words} {cards}", { size: length, cards: cards[rank].plural });
  const lines = matches.map(({ kind, positions }, index) => {
    // A card may serve two matches, but its points count once.
    const own = positions.filter(
      (p) => !matches.slice(0, index).some((m) => m.positions.includes(p)),
    );
    const { rank } = cards[played[positions[0]] ?? ""];
    const match = placed(kind, several(positions, rank));
    const hasWild = positions.some((p) => played[p] !== grid[p]);
    return {
      text: hasWild ? _("{match}, with a wild card", { match }) : match,
      own,
      at: positions[0],
    };
  });
  for (let at = 0; at < columns; at++) {
    const own = [...grid.keys()].filter((p) => p % columns === at && !matched.includes(p));
    const added = () => own.map((p) => cardAndValue(grid[p] ?? "", cards)).join(" + ");
    if (own.length)
      lines.push({ text: grid[at] === CLEARED ? _("Cleared column") : added(), own, at });
  }
  if (!grid.length) return [{ text: _("No cards"), points: 0 }];
  return [
    ...lines
      .sort((a, b) => (a.at % columns) - (b.at % columns))
      .map(({ text, own }) => ({ text: capital(text), points: sum(own.map((p) => points[p])) })),
    ...bonuses.map(({ kind, rank, positions, points }) => {
      const text = _("Bonus for {size:words} {cards}", {
        size: positions.length,
        cards: cards[rank].plural,
      });
      return { text: placed(kind, text), points };
    }),
  ];
}

/** A number card that is worth its number needs no name. @type {(card: string, cards: CompiledRules["cards"]) => string} */
function cardAndValue(card, cards) {
  const { name, value, tone } = cards[card];
  return tone && card === `${value}` ? number(value) : `${name} ${number(value)}`;
}

/** @type {(tables: CompiledRules, scored: ScoredHand) => VNode} */
export function receipt(tables, scored) {
  /** @type {(line: ReceiptLine, classes?: string) => VNode} */
  const row = ({ text, points }, classes = "") =>
    h(`tr${classes}`, {}, h("th", { scope: "row" }, text), h("td", {}, number(points)));
  return h(
    "table.lines",
    { "aria-label": _("How the score adds up") },
    receiptLines(tables, scored).map((line) => row(line)),
    row({ text: _("Total"), points: scored.total }, ".total"),
  );
}
