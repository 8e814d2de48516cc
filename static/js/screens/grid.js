// A hand's cards. `partials/hands.html` draws the same grid on the server.

import { CLEARED, columnSums, scoreGrid } from "../golf/grid.js";
import { _, pgettext } from "../language.js";
import { h } from "./dom.js";
import { faceOf, number, SAT_OUT } from "./words.js";

const LOOSE_DEAL = 4;
const LOOSE_ROW = 6;

/** @type {(tables: CompiledRules, score: Pick<Score, "grid" | "matched">, slot: number) => {classes: string, face: string, name: string}} */
function cardAt({ cards }, { grid, matched }, slot) {
  const card = grid[slot];
  if (!card) return { classes: ".empty", face: "", name: _("empty") };
  if (card === CLEARED) return { classes: ".cleared", face: "", name: _("cleared") };
  const [{ name, tone }, face] = [cards[card], faceOf(cards[card])];
  const marks = [
    matched.includes(slot) && ".matched",
    face.length > 2 && ".long",
    tone && `.tone-${tone}`,
  ];
  return { classes: marks.filter(Boolean).join(""), face, name };
}

/** A loose hand lies in rows of up to six. @type {(tables: CompiledRules, count: number, least?: number) => Props} */
function layout({ rows, columns, kind = "grid" }, count, least = LOOSE_DEAL) {
  if (kind === "grid") return { "data-rows": rows, "data-columns": columns };
  const across = Math.min(Math.max(count, least), LOOSE_ROW);
  return { "data-rows": count > LOOSE_ROW ? 2 : 1, "data-columns": across };
}

/**
 * The grid on the felt. Each column's sum appears as soon as its cards are in.
 * @type {(tables: CompiledRules, cards: Grid, cursor: number, tappable?: boolean) => VNode}
 */
export function grid(tables, cards, cursor, tappable = true) {
  const isLoose = tables.kind === "loose";
  const score = scoreGrid(isLoose ? looseSlots(cards, cursor) : cards, tables);
  const slots = score.grid.map((card, slot) => {
    const { classes, face, name } = cardAt(tables, score, slot);
    const played = score.played[slot];
    const text = [
      face,
      played !== card &&
        h("small", {}, _("as {card}", { card: faceOf(tables.cards[played ?? ""]) })),
    ];
    const props = {
      "aria-label": _("Card {number}: {card}", { number: slot + 1, card: name }),
      "aria-current": slot === cursor,
    };
    if (!tappable) return h(`span.card${classes}`, { role: "img", ...props }, text);
    const tap = /** @type {EntryEvent} */ ({ kind: "slot", slot });
    return h(`button.card${classes}`, { type: "button", tap, "data-slot": slot, ...props }, text);
  });
  const sums = isLoose ? h("span.sum.whole", {}, looseSum(score, cursor)) : sumsOf(score, tables);
  return h("div.grid", layout(tables, slots.length, cursor < 0 ? 1 : LOOSE_DEAL), slots, sums);
}

/** Its cards, and one empty slot while it is being entered or has none. @type {(cards: Grid, cursor: number) => Grid} */
function looseSlots(cards, cursor) {
  const held = cards.filter(Boolean);
  return !held.length || (cursor >= 0 && cards.includes(null)) ? [...held, null] : held;
}

/** @type {(score: Score, cursor: number) => string} */
const looseSum = ({ grid, total }, cursor) =>
  grid[0] ? number(total) : cursor < 0 ? _("No cards") : "";

/** @type {(score: Score, tables: CompiledRules) => VNode[]} */
const sumsOf = (score, tables) =>
  columnSums(score, tables).map((sum, column) => {
    if (score.grid[column] === CLEARED) return h("span.sum.gone", {}, _("cleared"));
    const paired = score.matches.some((m) => m.kind === "column" && m.positions[0] === column);
    const points = sum === null ? "" : number(sum);
    if (!paired) return h("span.sum", {}, points);
    return h(
      "span.sum.paired",
      {},
      tables.rows > 2 ? _("set {points}", { points }) : _("pair {points}", { points }),
    );
  });

/** Cards as they lie in play, where null is face down. @type {(tables: CompiledRules, cards: Grid, columns: number, marked: number[]) => VNode} */
export function lyingCards(tables, cards, columns, marked) {
  const slots = cards.map((card, slot) => {
    const { classes, face } = cardAt(tables, { grid: cards, matched: [] }, slot);
    return h(
      `span.card${card ? classes : ".back"}${marked.includes(slot) ? ".marked" : ""}`,
      {},
      face,
    );
  });
  return h("div.grid", { "data-rows": cards.length / columns, "data-columns": columns }, slots);
}

/** A thumbnail of a whole hand. @type {(tables: CompiledRules, scored: ScoredHand) => VNode} */
export const miniature = (tables, { hand, score, own }) =>
  score?.grid.length
    ? smallGrid(tables, score)
    : h(
        "span.mini.typed",
        layout(tables, 0),
        hand.sat_out ? SAT_OUT : score ? pgettext("no cards", "none") : number(own),
      );

/** @type {(tables: CompiledRules, score: Score) => VNode} */
export function smallGrid(tables, score) {
  const cards = score.grid.map((_, slot) => {
    const { classes, face } = cardAt(tables, score, slot);
    return h(`span${classes}`, {}, face);
  });
  return h("span.mini", layout(tables, cards.length), cards);
}
