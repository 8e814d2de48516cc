// What each command does to a game on this phone. Only the server judges whether it clashes.

import { canScore, cellOf, handAt, hasCell, NOBODY, sameCell, sameHand } from "./game.js";

/**
 * Applying a command twice is the same as once, since the server's copy may hold it already.
 * One that no longer fits the game does nothing here, and the server says why.
 * @type {(game: Game, command: Command) => Game}
 */
export function apply(game, command) {
  switch (command.kind) {
    case "hand":
      return putHand(game, command, command.hand);
    case "move": {
      const { from, to } = command;
      const possible = hasCell(game, from) && hasCell(game, to);
      return possible ? putHand(putHand(game, from, to.saw), to, from.saw) : game;
    }
    case "knock": {
      const { hole, seat } = command;
      const others = game.knockers.filter((knock) => knock.hole !== hole);
      return withoutStrays({ ...game, knockers: [...others, { hole, seat }] });
    }
    case "length":
      return withoutStrays({ ...game, length: command.length });
    case "decks": {
      const { decks } = command;
      // The next game takes it too, unless the table has agreed otherwise.
      const next = game.next_rules;
      const next_rules = next?.decks === game.rules.decks ? { ...next, decks } : next;
      return { ...game, rules: { ...game.rules, decks }, next_rules };
    }
    case "start":
      return game;
  }
}

/** @type {(game: Game, cell: Cell, hand: Hand | null) => HandCommand} */
export const handCommand = (game, cell, hand) => {
  return { kind: "hand", ...cellOf(cell), saw: handAt(game, cell), hand };
};

/** @type {(game: Game, from: Cell, to: Cell) => MoveCommand} */
export const moveCommand = (game, from, to) => ({
  kind: "move",
  from: { ...cellOf(from), saw: handAt(game, from) },
  to: { ...cellOf(to), saw: handAt(game, to) },
});

/** @type {(game: Game, length: number | null) => LengthCommand} */
export const lengthCommand = (game, length) => ({
  kind: "length",
  length,
  saw: game.length,
  clears: game.hands.filter(({ hole }) => hole > (length ?? game.rules.holes)),
});

/** @type {(game: Game, cell: Cell, hand: Hand | null) => Game} */
function putHand(game, cell, hand) {
  const old = handAt(game, cell);
  if (sameHand(old, hand) || !hasCell(game, cell) || !canScore(hand, game.tables)) return game;
  const hands = game.hands.filter((other) => !sameCell(other, cell));
  if (hand) hands.push({ ...cellOf(cell), ...hand });
  return { ...game, hands, corrected: old ? [...game.corrected, cellOf(cell)] : game.corrected };
}

/** @type {(game: Game) => Game} */
function withoutStrays(game) {
  const last = game.length ?? game.rules.holes;
  const hands = game.hands.filter(({ hole }) => hole <= last);
  const knockers = game.knockers.filter((knock) =>
    knock.seat === NOBODY ? knock.hole <= last : hasCell(game, knock),
  );
  return { ...game, hands, knockers };
}
