// Changes to what is already saved. Each is made at once, and comes with its Undo.

import {
  apply,
  handCommand,
  lengthCommand,
  moveCommand,
  playoffCommand,
} from "../golf/commands.js";
import {
  adjustmentOf,
  cellOf,
  cleanText,
  handAt,
  hasCell,
  knockerOf,
  ownPoints,
  sameCell,
  sameHand,
} from "../golf/game.js";
import { CLEARED, readGrid } from "../golf/grid.js";
import { isKamikaze } from "../golf/hole.js";
import { begun, currentCell, draftAt, whole } from "./draft.js";
import { CARDS, onHole, RESULT } from "./places.js";

/** @type {(context: Context) => number[]} */
export const winnersOf = ({ scorecard }) =>
  scorecard.finished ? scorecard.leaders.map(({ seat }) => seat.number) : [];

/**
 * Sitting out and ending early take knocks away, which Undo gives back.
 * @type {(game: Game, command: Command) => KnockCommand[]}
 */
function knocksLost(game, command) {
  const changed = apply(game, command);
  return game.knockers
    .filter(({ hole }) => knockerOf(changed, hole) === null)
    .map((knock) => ({ kind: "knock", ...knock, saw: null }));
}

/** @type {(game: Game, command: HandCommand) => Command[]} */
const undoingHand = (game, command) => [
  { ...command, saw: command.hand, hand: command.saw },
  ...knocksLost(game, command),
];

/** A hand that takes only one tap gets a notice with an Undo. @type {(command: HandCommand, context: Context) => News | null} */
export function oneTapNews(command, { game }) {
  const { hand, hole, seat } = command;
  if (!hand?.sat_out && hand?.cards !== CLEARED) return null;
  return {
    kind: hand.sat_out ? "sat-out" : "no-cards",
    cell: { hole, seat },
    undo: undoingHand(game, command),
  };
}

/** @type {(commands: HandCommand[], game: Game) => News} */
export const saidKamikaze = (commands, game) => ({
  kind: "kamikaze",
  undo: [...commands].reverse().flatMap((each) => undoingHand(game, each)),
});

/** @type {(command: HandCommand, context: Context) => Outcome} */
export function fix(command, context) {
  const cell = cellOf(command);
  const before = context.scorecard.hand(cell)?.total ?? 0;
  const lost = fillInsLost(context.game, command);
  const effects = [command, ...lost];
  const undo = effects.flatMap((each) => undoingHand(context.game, each));
  const [winners, cleared] = [winnersOf(context), lost.length];
  return { effects, news: { kind: "fixed", cell, before, winners, undo, cleared }, edit: null };
}

/**
 * The totals that a kamikaze filled in go when it does, since nobody counted them.
 * @type {(game: Game, command: Command) => HandCommand[]}
 */
function fillInsLost(game, command) {
  const { rules, tables } = game;
  if (!rules.kamikaze) return [];
  const after = apply(game, command);
  /** @type {(state: Game, hole: number) => boolean} */
  const hasKamikaze = ({ hands }, hole) =>
    hands.some(
      (hand) => hand.hole === hole && hand.cards && isKamikaze(readGrid(hand.cards, tables), rules),
    );
  /** @param {Cell & Hand} hand */
  const isFillIn = (hand) =>
    hand.total === rules.kamikaze?.others && sameHand(handAt(game, hand), handAt(after, hand));
  return after.hands
    .filter(
      (hand) => isFillIn(hand) && hasKamikaze(game, hand.hole) && !hasKamikaze(after, hand.hole),
    )
    .map((hand) => handCommand(after, cellOf(hand), null));
}

/** @type {(state: EntryState, cell: Cell, context: Context) => Outcome} */
export const clear = (state, cell, context) => ({
  ...fix(handCommand(context.game, cell, null), context),
  ...keysTo(state, cell),
  place: { ...state.place, cell: null },
});

/** @type {(cell: Cell, context: Context) => Outcome} */
export function askAdjustment(cell, { game }) {
  const saw = handAt(game, cell);
  const [points, note] = [`${ownPoints(saw?.adjustment) || ""}`, saw?.adjustment?.note ?? ""];
  return { question: { kind: "adjust", seen: { ...cell, saw }, points, note } };
}

/**
 * Adjust the hand on the screen, whose new total may not be saved yet.
 * @type {(state: EntryState, context: Context) => Outcome}
 */
export function adjust({ question, edit }, context) {
  if (question?.kind !== "adjust" || !question.seen.saw) return {};
  const { seen } = question;
  const typed = question.points.replace(/[−–—]/, "-").replace(/\s/g, "");
  if (!/^[-+]?\d{1,3}$/.test(typed)) return { question: { ...question, unreadable: true } };
  const edited = edit && sameCell(edit, seen) && whole(edit, context.game.tables);
  const shown = edited || question.seen.saw;
  const adjustment = adjustmentOf(+typed, cleanText(question.note), shown.adjustment?.allowance);
  return fix({ kind: "hand", ...seen, hand: { ...shown, adjustment } }, context);
}

/**
 * Whether that hole is played, and each hand may stand where the other was.
 * @type {(from: Cell, to: Cell, context: Context) => boolean}
 */
export function canMove(from, to, { game, scorecard }) {
  const played = to.hole <= scorecard.lastHole && scorecard.playing(to.hole).length > 0;
  if (!played || !hasCell(game, to)) return false;
  return sameHand(handAt(apply(game, moveCommand(game, from, to)), to), handAt(game, from));
}

/** @type {(state: EntryState, from: Cell, to: Cell, context: Context) => Outcome} */
export function move(state, from, to, { game }) {
  const command = moveCommand(game, from, to);
  const lost = fillInsLost(game, command);
  const back = moveCommand(apply(game, command), to, from);
  const undo = [
    back,
    ...knocksLost(game, command),
    ...lost.flatMap((each) => undoingHand(game, each)),
  ];
  /** @type {(cell: Cell) => Cell} */
  const moved = (cell) => (sameCell(cell, from) ? to : sameCell(cell, to) ? from : cell);
  return {
    ...(!command.to.saw && keysTo(state, from)),
    effects: [command, ...lost],
    news: { kind: "moved", from, to, undo, cleared: lost.length },
    trail: state.trail.map(moved),
    place: { ...state.place, cell: null },
    edit: null,
    shown: null,
  };
}

/** @type {(hole: number, seat: number, context: Context) => Outcome} */
export function knock(hole, seat, { game }) {
  const saw = knockerOf(game, hole);
  return { effects: seat === saw ? [] : [{ kind: "knock", hole, seat, saw }] };
}

/** Play on, or end early. @type {(length: number, context: Context) => Outcome} */
export function changeLength(length, { game, scorecard }) {
  const command = lengthCommand(game, length);
  const effects = [command];
  if (length > scorecard.regularHoles)
    return { effects, ...onHole(scorecard.regularHoles + 1), place: CARDS };
  const ended = apply(game, command);
  /** @type {Command[]} */
  const undo = [
    lengthCommand(ended, game.length),
    ...command.clears.map((cell) => handCommand(ended, cell, handAt(game, cell))),
    ...knocksLost(game, command),
  ];
  return { effects, place: RESULT, news: { kind: "ended", undo } };
}

/** @type {(context: Context) => Outcome} */
export function startPlayoff({ scorecard }) {
  const command = playoffCommand(scorecard);
  const news = /** @type {News} */ ({ kind: "playoff", undo: [{ ...command, seats: [] }] });
  return { effects: [command], ...onHole(command.hole), place: CARDS, news };
}

/** @type {(state: EntryState) => Outcome} */
export function undo(state) {
  const { news } = state;
  if (!news || !("undo" in news)) return {};
  const [first] = news.undo;
  const backIn = first?.kind === "hand" && !["fixed", "moved"].includes(news.kind) && !first.hand;
  const keys = backIn && keysTo(state, first);
  return { ...keys, effects: news.undo, news: { kind: "undone" }, edit: null };
}

/** A cell that was emptied is the likeliest to be entered next. @type {(state: EntryState, cell: Cell) => Outcome} */
function keysTo(state, { hole, seat }) {
  const free = hole === state.hole && !begun(draftAt(state, currentCell(state)));
  return free ? { seat, picked: true, shown: null } : {};
}
