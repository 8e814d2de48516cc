// The games to choose from: any house rules, the table's usual rules, saved sets and presets.

import { canonical } from "../golf/game.js";
import { _ } from "../language.js";

export const HOUSE_RULES = "house rules";
const USUAL = "usual";

/**
 * A key for comparing rules. It ignores the length and team score, which have their own controls.
 * @type {(rules: Rules, ignored?: object) => string}
 */
const identity = (rules, ignored) =>
  canonical({ ...rules, holes: 0, target: 0, team_score: 0, ...ignored });

/** @type {(set: RuleSet, id?: string) => Tile} */
const tileOf = ({ rules, tables, rule_set }, id = rule_set ?? tables.title) => {
  return { rules, tables, rule_set, id, title: tables.title };
};

/** Every tile, and the one that is chosen. @type {(offer: Offer, choices: Choices) => [Tile[], Tile]} */
export function tilesFor({ usual, saved, presets }, { houseRules, tile }) {
  const tiles = [...saved, ...presets].map((set) => tileOf(set));
  const usualId = usual && placeUsual(tiles, usual);
  const houseId = houseRules && placeHouseRules(tiles, houseRules);
  const wanted = [tile === HOUSE_RULES ? houseId : tile, usualId];
  const [chosen = tiles[0]] = wanted.flatMap((id) => tiles.find((each) => each.id === id) ?? []);
  return [tiles, chosen];
}

/**
 * Put the usual rules in their set's tile, or else in a new one. Returns its id.
 * @type {(tiles: Tile[], usual: RuleSet) => string}
 */
function placeUsual(tiles, usual) {
  const { name } = usual.rules;
  /** @param {Tile} tile */
  const isUsual = ({ rules, rule_set }) =>
    rule_set && usual.rule_set
      ? rule_set === usual.rule_set
      : rules.name === name &&
        (name || identity(rules, { decks: 0 }) === identity(usual.rules, { decks: 0 }));
  const index = tiles.findIndex(isUsual);
  if (index < 0) tiles.unshift(tileOf(usual, USUAL));
  else tiles[index] = tileOf(usual, tiles[index].id);
  return tiles[Math.max(index, 0)].id;
}

/**
 * Add a tile for the house rules, unless one has just those rules. Returns its id.
 * @type {(tiles: Tile[], houseRules: RuleSet) => string}
 */
function placeHouseRules(tiles, houseRules) {
  const same = tiles.find(({ rules }) => identity(rules) === identity(houseRules.rules));
  if (same) return same.id;
  const tile = tileOf(houseRules, HOUSE_RULES);
  const isChanged = tiles.some(({ title }) => title === tile.title);
  tiles.unshift(
    isChanged ? { ...tile, title: _("{title}, changed", { title: tile.title }) } : tile,
  );
  return HOUSE_RULES;
}
