// Starting the next game on the phone. Names are checked here as the server will check them.

import { canonical, cleanText, LONGEST_NAME, MOST_PLAYERS, nameKey, upTo } from "../golf/game.js";
import { Scorecard } from "../golf/scorecard.js";

/** @type {(context: Context) => Setup} */
export function newSetup(context) {
  const { players, teams: partners = [] } = context.scorecard.rematch();
  const teams = players.flatMap((_, index) =>
    partners.flatMap((seats, team) => (seats.includes(index + 1) ? team : [])),
  );
  return { names: players, teams, ...usualRules(context), typed: "", fault: null };
}

/** What the table agreed for the next game, or else this game's set as it is now. @type {(context: Context) => RuleSet} */
export function usualRules({ game, group, scorecard }) {
  const saved =
    group.ruleSets.find(({ rule_set }) => rule_set && rule_set === game.rule_set) ??
    group.ruleSets.find(({ rules }) => rules.name && rules.name === game.rules.name);
  const { rules, tables, rule_set } = saved && !game.next_rules ? saved : scorecard.rematch();
  return { rules: { ...rules, decks: rules.decks ?? game.rules.decks }, tables, rule_set };
}

/** Partners sit apart. @type {(players: number, count: number) => number[]} */
export const dealTeams = (players, count) =>
  count ? upTo(players).map((seat) => (seat - 1) % count) : [];

/** @param {Setup} setup */
export const teamCount = ({ teams }) => Math.max(-1, ...teams) + 1;

/** @type {(setup: Setup, names: string[]) => Setup} */
const seating = (setup, names) => ({
  ...setup,
  names,
  teams: dealTeams(names.length, teamCount(setup)),
  fault: null,
});

/** @type {(game: Game, start: StartCommand) => boolean} */
export function beganAs(game, start) {
  /** @type {(names: string[], set: Game | StartCommand) => string} */
  const described = (names, { rules, teams = [] }) =>
    canonical([names, { ...rules, decks: null }, teams]);
  return (
    described(
      game.seats.map(({ name }) => name),
      game,
    ) === described(start.players, start)
  );
}

/** Seat a player, or take one off the list. @type {(setup: Setup, name: string) => Setup} */
export function toggleName(setup, name) {
  const others = setup.names.filter((other) => other !== name);
  if (others.length < setup.names.length) return seating(setup, others);
  return { ...addTyped({ ...setup, typed: name }), typed: setup.typed };
}

/** @type {(setup: Setup) => Setup} */
export function addTyped(setup) {
  const name = cleanText(setup.typed);
  const twin = setup.names.find((other) => nameKey(other) === nameKey(name));
  if (!nameKey(name)) return { ...setup, typed: "", fault: null };
  if (twin) return { ...setup, fault: { kind: "twice", name: twin } };
  if ([...name].length > LONGEST_NAME) return { ...setup, fault: { kind: "long" } };
  if (setup.names.length >= MOST_PLAYERS) return { ...setup, fault: { kind: "many" } };
  return { ...seating(setup, [...setup.names, name]), typed: "" };
}

/** @type {(form: Setup, context: Context) => Outcome} */
export function start(form, { scorecard, next }) {
  const setup = addTyped(form);
  if (setup.fault) return { setup };
  if (setup.names.length < 2) return { setup: { ...setup, fault: { kind: "few" } } };
  const { names: players, rules, tables, rule_set } = setup;
  const teams = upTo(teamCount(setup)).map((team) =>
    upTo(players.length).filter((seat) => setup.teams[seat - 1] === team - 1),
  );
  const even =
    teams.length > 1 && teams.every(({ length }) => length > 1 && length === teams[0].length);
  if (teams.length && !even) return { setup: { ...setup, fault: { kind: "uneven" } } };
  const usual = scorecard.rematch();
  const first_dealer = players.indexOf(usual.players[usual.first_dealer - 1]) + 1 || 1;
  const command = {
    ...usual,
    players,
    rules,
    tables,
    rule_set,
    teams,
    first_dealer,
    insist: Boolean(next?.game),
    saw_next: next?.game?.id,
  };
  // Start again after Back is the same game.
  const begun = next?.game && !new Scorecard(next.game).finished && beganAs(next.game, command);
  return { effects: [begun ? { kind: "switch", game: next.id } : command] };
}

/** Rematch leads to the next game if there is one. @type {(context: Context) => Outcome} */
export const playAgain = ({ next, scorecard }) => ({
  effects: [next?.game ? { kind: "switch", game: next.id } : scorecard.rematch()],
});
