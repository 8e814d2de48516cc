// Starting the next game on the phone. Names are checked here as the server will check them.

import { cleanText, LONGEST_NAME, MOST_PLAYERS, nameKey } from "../golf/game.js";
import { Scorecard } from "../golf/scorecard.js";

/** @type {(context: Context) => Setup} */
export function newSetup({ scorecard }) {
  const { players, rules, tables } = scorecard.rematch();
  return { names: players, rules, tables, typed: "", fault: null };
}

/** Seat a player, or take one off the list. @type {(setup: Setup, name: string) => Setup} */
export function toggleName(setup, name) {
  const others = setup.names.filter((other) => other !== name);
  if (others.length < setup.names.length) return { ...setup, names: others, fault: null };
  return { ...addTyped({ ...setup, typed: name }), typed: setup.typed };
}

/** @type {(setup: Setup) => Setup} */
export function addTyped(setup) {
  const name = cleanText(setup.typed);
  const twin = setup.names.find((other) => nameKey(other) === nameKey(name));
  if (!/[^\p{Cf}\s]/u.test(name)) return { ...setup, typed: "", fault: null };
  if (twin) return { ...setup, fault: { kind: "twice", name: twin } };
  if ([...name].length > LONGEST_NAME) return { ...setup, fault: { kind: "long" } };
  if (setup.names.length >= MOST_PLAYERS) return { ...setup, fault: { kind: "many" } };
  return { ...setup, names: [...setup.names, name], typed: "", fault: null };
}

/** @type {(form: Setup, context: Context) => Outcome} */
export function start(form, { scorecard, next }) {
  const setup = addTyped(form);
  if (setup.fault) return { setup };
  if (setup.names.length < 2) return { setup: { ...setup, fault: { kind: "few" } } };
  const { names: players, rules, tables } = setup;
  // Start again after Back is the same game.
  const begun = next?.game && !new Scorecard(next.game).finished ? next.game : null;
  /** @type {(names: string[], set: RuleSet) => string} */
  const described = (names, { rules, tables }) =>
    JSON.stringify([names, tables.id, rules.holes, rules.target]);
  if (
    begun &&
    described(
      begun.seats.map(({ name }) => name),
      begun,
    ) === described(players, setup)
  ) {
    return { effects: [{ kind: "switch", game: begun.id }] };
  }
  const usual = scorecard.rematch();
  const first_dealer = players.indexOf(usual.players[usual.first_dealer - 1]) + 1 || 1;
  return {
    effects: [{ ...usual, players, rules, tables, first_dealer, insist: Boolean(next?.game) }],
  };
}

/** Rematch leads to the next game if there is one. @type {(context: Context) => Outcome} */
export const playAgain = ({ next, scorecard }) => ({
  effects: [next?.game ? { kind: "switch", game: next.id } : scorecard.rematch()],
});
