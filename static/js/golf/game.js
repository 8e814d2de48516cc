// Reading a game, and making a new one.

import { fits, readGrid } from "./grid.js";

export const NOBODY = 0;
export const MOST_HOLES = 36;
export const MOST_PLAYERS = 12;
export const LONGEST_NAME = 40;

/** @type {(count: number) => number[]} */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** The same text for the same data, in whatever order the server wrote its keys. @param {unknown} data */
export const canonical = (data) =>
  JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );

/** @type {(cell: Cell) => Cell} */
export const cellOf = ({ hole, seat }) => ({ hole, seat });

/** @type {(a?: Cell | null, b?: Cell | null) => boolean} */
export const sameCell = (a, b) => Boolean(a && b && a.hole === b.hole && a.seat === b.seat);

/** @type {(a: Hand | null, b: Hand | null) => boolean} */
export const sameHand = (a, b) =>
  a?.cards === b?.cards &&
  a?.total === b?.total &&
  !a?.sat_out === !b?.sat_out &&
  a?.adjustment?.points === b?.adjustment?.points &&
  a?.adjustment?.note === b?.adjustment?.note;

/** An adjustment's points without those of its allowance. @param {Adjustment | null} [adjustment] */
export const ownPoints = (adjustment) =>
  (adjustment?.points ?? 0) - (adjustment?.allowance?.points ?? 0);

/** @type {(points: number, note: string, allowance?: Allowance | null) => Adjustment | null} */
export const adjustmentOf = (points, note, allowance = null) =>
  points || allowance
    ? { points: points + (allowance?.points ?? 0), note: points ? note : "", allowance }
    : null;

/**
 * A hand that keeps its adjustment, but not a count that was allowed for other cards.
 * @type {(cards: string | null, total: number | null, adjustment: Adjustment | null) => Hand}
 */
export function newHand(cards, total, adjustment) {
  const lapsed = adjustment?.allowance && adjustment.allowance.hand !== (cards ?? `${total}`);
  const left = lapsed ? adjustmentOf(ownPoints(adjustment), adjustment.note) : adjustment;
  return { cards, total, adjustment: left };
}

/** @type {Hand} */
export const SAT_OUT = { cards: null, total: null, adjustment: null, sat_out: true };

/** @type {(hand?: Hand | null) => Hand | null} */
export const handOf = (hand) =>
  hand?.sat_out
    ? SAT_OUT
    : hand
      ? { cards: hand.cards, total: hand.total, adjustment: hand.adjustment }
      : null;

/** @type {(game: Game, cell: Cell) => Hand | null} */
export const handAt = (game, cell) => handOf(game.hands.find((hand) => sameCell(hand, cell)));

/** A seat, NOBODY, or null until the table says. @type {(game: Game, hole: number) => number | null} */
export const knockerOf = (game, hole) =>
  game.knockers.find((knock) => knock.hole === hole)?.seat ?? null;

/** @type {(game: Game) => number} */
export const holesOf = (game) => game.length ?? game.rules.holes;

/** With every playoff, whether or not it stands. @type {(game: Game) => number} */
export const allHolesOf = (game) => holesOf(game) + (game.playoffs?.length ?? 0);

/** @type {(game: Game, number?: number | null) => Seat | undefined} */
export const seatOf = (game, number) => game.seats.find((seat) => seat.number === number);

/** @type {(seat: Seat, hole: number) => boolean} */
export const plays = (seat, hole) => seat.first_hole <= hole && hole <= (seat.last_hole ?? hole);

/** @type {(game: Game, cell: Cell) => boolean} */
export function hasCell(game, { hole, seat }) {
  const player = seatOf(game, seat);
  const past = hole - holesOf(game);
  return Boolean(
    past > 0 ? game.playoffs?.[past - 1]?.includes(seat) : player && plays(player, hole),
  );
}

/** Not a playoff, and two others must play. @type {(game: Game, cell: Cell) => boolean} */
export const canSitOut = (game, { hole, seat }) =>
  hole <= holesOf(game) &&
  game.seats.filter(
    (other) =>
      other.number !== seat &&
      plays(other, hole) &&
      !handAt(game, { hole, seat: other.number })?.sat_out,
  ).length > 1;

/** @type {(hand: Hand | null, tables: CompiledRules) => boolean} */
export const canScore = (hand, tables) =>
  !hand?.cards || fits(readGrid(hand.cards, tables), tables);

/** The seats in table order. @type {(game: Game) => Seat[]} */
export function playersOf(game) {
  const byNumber = game.seats.map((seat) => seat.number).sort((a, b) => a - b);
  return [...new Set([...game.order, ...byNumber])].flatMap((number) => seatOf(game, number) ?? []);
}

/** Text as the server would store it. @type {(text: string) => string} */
export const cleanText = (text) =>
  text
    .replace(/[\u200b\ufeff\u202a-\u202e\u2066-\u2069\p{Cs}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** Two names with one key are one person, and an empty key is no name. @type {(name: string) => string} */
export const nameKey = (name) =>
  cleanText(
    name
      .replace(/[\p{DI}\u2800]/gu, "")
      .replace(/[`´ʼ‘’]/g, "'")
      .normalize("NFKC"),
  )
    .toLowerCase()
    .toUpperCase();

/** @type {(start: StartCommand, id: string, startedAt: string) => Game} */
export const newGame = (
  { players, rules, tables, rule_set, first_dealer, teams },
  id,
  startedAt,
) => ({
  id,
  started_at: startedAt,
  rules,
  tables,
  rule_set,
  next_rules: null,
  next_tables: null,
  seats: players.map((name, index) => {
    return { number: index + 1, name, first_hole: 1, last_hole: null, start: 0 };
  }),
  order: [],
  first_dealer,
  length: null,
  removed: false,
  teams: teams ?? [],
  playoffs: [],
  dealt: [],
  hands: [],
  knockers: [],
  revision: 0,
  rematch: null,
  corrected: [],
});
