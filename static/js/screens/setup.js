// New game, from the players and the rules that the phone has kept.

import { LONGEST_NAME, MOST_HOLES, MOST_PLAYERS, nameKey } from "../golf/game.js";
import { h } from "./dom.js";
import { button, named } from "./parts.js";
import { counted } from "./words.js";

/** @typedef {Pick<Rules, "holes" | "target">} Length */

/** @type {Length[]} */
const LENGTHS = [
  { holes: 9, target: null },
  { holes: 18, target: null },
  { holes: MOST_HOLES, target: 100 },
];

/** @type {(scene: Scene, notice: Child, setup: Setup) => Drawn} */
export function setupView(scene, notice, setup) {
  const { names, typed, fault } = setup;
  const query = new URLSearchParams([
    ["after", scene.game.id],
    ...names.map((name) => ["players", name]),
  ]);
  const input = {
    id: "name",
    "aria-label": "Another player",
    "aria-describedby": "fault",
    placeholder: "Another player",
    autocomplete: "off",
    autocapitalize: "words",
  };
  return {
    layer: "other",
    title: "New game",
    body: h(
      "main.setup.menu",
      {},
      notice,
      h(
        "section.stack",
        {},
        h("h2", {}, "Players ", h("small", {}, "in the order they sit")),
        h("div.chips", {}, players(scene, names)),
        h(
          "form.split",
          { submit: { kind: "add-name" } },
          h("input", { field: "typed", value: typed, ...input }),
          h("button.button.quiet", {}, "Add"),
        ),
        h("p.error", { id: "fault", role: "alert" }, fault && faultText(fault)),
      ),
      h(
        "section.stack",
        {},
        h("h2", {}, "Game"),
        ruleChoices(scene, setup),
        h("a.link", { href: `/g/${scene.key}/new?${query}` }, "Set house rules"),
      ),
      h("div.submit", {}, button("Start", { kind: "start" })),
    ),
  };
}

/** Those who are seated, then the group's others. @type {(scene: Scene, names: string[]) => VNode[]} */
function players({ group, game }, names) {
  const all = [...names, ...game.seats.map((seat) => seat.name), ...group.players];
  const once = all.filter(
    (name, index) => all.findIndex((n) => nameKey(n) === nameKey(name)) === index,
  );
  return once.map((name, index) => {
    const seated = index < names.length;
    const props = { "aria-label": name, "aria-pressed": `${seated}` };
    return h(
      "button",
      { tap: { kind: "name", name }, ...props },
      h("small", {}, seated ? index + 1 : "+"),
      named(name),
    );
  });
}

/** @type {(scene: Scene, setup: Setup) => Child} */
function ruleChoices({ scorecard, group }, setup) {
  const usual = scorecard.rematch();
  /** @type {(a: Length, b: Length) => boolean} */
  const sameLength = (a, b) => a.holes === b.holes && a.target === b.target;
  /** @type {(label: Child, chosen: boolean, set: RuleSet, length: Length) => VNode} */
  const choice = (label, chosen, { rules, tables }, { holes, target }) =>
    h(
      "button",
      {
        tap: { kind: "rules", rules: { ...rules, holes, target }, tables },
        "aria-pressed": `${chosen}`,
      },
      label,
    );
  const sets = [usual, ...group.ruleSets.filter(({ tables }) => tables.id !== usual.tables.id)];
  const lengths = LENGTHS.some((length) => sameLength(length, usual.rules))
    ? LENGTHS
    : [usual.rules, ...LENGTHS];
  return [
    h(
      "div.chips.choices",
      {},
      sets.map((set) =>
        choice(set.tables.title, set.tables.id === setup.tables.id, set, setup.rules),
      ),
    ),
    h(
      "div.chips.choices",
      {},
      lengths.map((length) => {
        const label = length.target ? `Play to ${length.target}` : counted(length.holes, "hole");
        return choice(label, sameLength(length, setup.rules), setup, length);
      }),
    ),
  ];
}

/** @param {NonNullable<Setup["fault"]>} fault */
function faultText(fault) {
  if (fault.kind === "twice")
    return `${fault.name} is playing already. Add an initial to tell them apart.`;
  if (fault.kind === "long") return `A name can have at most ${LONGEST_NAME} characters.`;
  return `A game needs 2 to ${MOST_PLAYERS} players.`;
}
