// The form's state, from the offer and the choices. Names are checked as the server checks them.

import { cleanText, LONGEST_NAME, MOST_HOLES, MOST_PLAYERS, nameKey, upTo } from "../golf/game.js";
import { _ } from "../language.js";
import { HOUSE_RULES, tilesFor } from "./tiles.js";

const FEWEST_BOXES = 4;
const MOST_TILES = 6;
const STAND_INS = [1, 2].map((number) => _("Player {number}", { number }));

/** @type {Length[]} */
const LENGTHS = [
  { holes: 9, target: null },
  { holes: 18, target: null },
  { holes: MOST_HOLES, target: 100 },
];

/** @type {(a: Length, b: Length) => boolean} */
export const sameLength = (a, b) => a.holes === b.holes && a.target === b.target;

/** @type {(rules: Length) => Length} */
export const lengthOf = ({ holes, target }) => ({ holes, target });

/** Assign teams in turn round the table, so that partners sit apart. @type {(players: number, count: number) => number[]} */
export const dealTeams = (players, count) =>
  count ? upTo(players).map((seat) => (seat - 1) % count) : [];

/** @param {number[]} teams */
export const teamCount = (teams) => Math.max(-1, ...teams) + 1;

/** @type {(offer: Offer, choices: Choices) => NewGameForm} */
export function formOf(offer, choices) {
  const boxes = boxesFor(choices.names ?? offer.names);
  const players = boxes.flatMap(({ player }) => player || []);
  const seated = players.map(nameKey);
  const chosenTeams = choices.teams ?? offer.teams;
  const teams =
    chosenTeams.length === players.length
      ? chosenTeams
      : dealTeams(players.length, teamCount(chosenTeams));

  const [all, tile] = tilesFor(offer, choices);
  const usual = (offer.usual ?? tile).rules;
  const rules = {
    ...tile.rules,
    ...(choices.length ?? lengthOf(tile.rules.name ? tile.rules : usual)),
    team_score: choices.teamScore ?? usual.team_score,
  };
  const unusual = [usual, ...(tile.tables.own_length ? [tile.rules] : []), rules].filter(
    (own) => !LENGTHS.some((one) => sameLength(one, own)),
  );
  const tiles = choices.allTiles ? all : firstTiles(all, tile);
  return {
    boxes,
    players,
    others: offer.known.filter((name) => !seated.includes(nameKey(name))),
    teams,
    chosenTeams,
    tiles,
    tile,
    hasMoreTiles: tiles.length < all.length,
    rules,
    lengths: [...unusual.slice(-1).map(lengthOf), ...LENGTHS],
    fault: faultIn(players, teams, offer),
    choices,
  };
}

/**
 * There is always a spare box. Until two are filled, blank ones get a stand-in.
 * @type {(texts: string[]) => NewGameForm["boxes"]}
 */
function boxesFor(texts) {
  const used = texts.map(Boolean).lastIndexOf(true) + 1;
  const count = Math.min(MOST_PLAYERS, Math.max(FEWEST_BOXES, texts.length, used + 1));
  const boxes = upTo(count).map((number) => {
    const text = texts[number - 1] ?? "";
    return { text, player: nameKey(text) && cleanText(text) };
  });
  for (const [index, box] of boxes.slice(0, STAND_INS.length).entries()) {
    const taken = boxes.flatMap(({ player }) => nameKey(player) || []);
    const free = [STAND_INS[index], ...STAND_INS].filter((name) => !taken.includes(nameKey(name)));
    if (taken.length < STAND_INS.length) box.player ||= free[0];
  }
  return boxes;
}

/** @type {(all: Tile[], chosen: Tile) => Tile[]} */
function firstTiles(all, chosen) {
  const first = all.slice(0, MOST_TILES);
  return first.includes(chosen) ? first : [...first.slice(0, -1), chosen];
}

/** @type {(players: string[], teams: number[], offer: Offer) => FormFault | null} */
function faultIn(players, teams, offer) {
  // An older game may hold two names that now count as one. They can still play again.
  const isOldPair = (/** @type {string[]} */ ...pair) =>
    pair[0] !== pair[1] && pair.every((name) => offer.names.includes(name));
  const twin = players.find((name, index) =>
    players.slice(index + 1).some((n) => nameKey(n) === nameKey(name) && !isOldPair(name, n)),
  );
  if (twin) return { kind: "twice", name: twin };
  if (players.some((name) => [...name].length > LONGEST_NAME)) return { kind: "long" };
  const sizes = seatsOfEach(teams).map(({ length }) => length);
  const even = sizes.length > 1 && sizes.every((size) => size > 1 && size === sizes[0]);
  return sizes.length && !even ? { kind: "uneven" } : null;
}

/** @type {(teams: number[]) => number[][]} */
const seatsOfEach = (teams) =>
  upTo(teamCount(teams)).map((team) =>
    upTo(teams.length).filter((seat) => teams[seat - 1] === team - 1),
  );

/** The boxes, with new text in one. @type {(form: NewGameForm, index: number, text: string) => Choices} */
export function withName({ boxes }, index, text) {
  const names = boxes.map((box, other) => (other === index ? text : box.text));
  // A box that has been used stays, so that nothing moves under the finger.
  return { names: names.at(-1) || index === names.length - 1 ? names : names.slice(0, -1) };
}

/** Rules that come back from House rules are chosen, with their length. @type {(choices: Choices) => Choices} */
export function handedBack(choices) {
  const { rules } = choices.houseRules ?? {};
  if (!rules) return choices;
  return { ...choices, tile: HOUSE_RULES, length: lengthOf(rules), teamScore: rules.team_score };
}

/** What House rules needs, and what it must hand back. @param {NewGameForm} form */
export function houseRulesQuery({ rules, boxes, chosenTeams, choices: { started } }) {
  const choices = { names: boxes.map(({ text }) => text), teams: chosenTeams, started };
  return new URLSearchParams({ rules: JSON.stringify(rules), choices: JSON.stringify(choices) });
}

/** @type {(form: NewGameForm) => Lineup} */
export const lineupOf = ({ players, teams, rules, tile }) => ({
  players,
  teams: seatsOfEach(teams),
  rules,
  tables: tile.tables,
  rule_set: tile.rule_set,
  save_rules: tile.id === HOUSE_RULES,
});
