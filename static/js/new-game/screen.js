// The New game screen.

import { LONGEST_NAME, MOST_PLAYERS, nameKey, upTo } from "../golf/game.js";
import { _, ngettext, pgettext } from "../language.js";
import { h } from "../screens/dom.js";
import { button, link, named } from "../screens/parts.js";
import { holeCount } from "../screens/words.js";
import { dealTeams, houseRulesQuery, lengthOf, sameLength, teamCount, withName } from "./form.js";

const UNREACHABLE = _("That needs the server, which is out of reach. You can still start a game.");
const LONGEST_IN_HALF_A_ROW = 70;

/** @type {(choices: Choices) => NewGameEvent} */
const choosing = (choices) => ({ kind: "choose", choices });

/** @type {(label: Child, chosen: boolean, choices: Choices) => VNode} */
const option = (label, chosen, choices) =>
  h("button", { tap: choosing(choices), "aria-pressed": `${chosen}` }, label);

/**
 * `path` is that of the game or the group that the form belongs to.
 * @type {(form: NewGameForm, path: string, notice?: Child) => ViewParts}
 */
export function newGameView(form, path, notice) {
  const lengths = form.lengths.map((length) => {
    const label = length.target
      ? _("Play to {target}", { target: length.target })
      : holeCount(form.tile, length.holes);
    return option(label, sameLength(length, form.rules), { length });
  });
  return {
    title: _("New game"),
    body: h(
      "main.setup.menu",
      {},
      notice,
      players(form),
      teamChoices(form),
      h(
        "section.stack",
        {},
        h("h2", {}, pgettext("a kind", "Game")),
        h("div.tiles", {}, tiles(form)),
        h(
          "div.split",
          {},
          h("a.link", { href: `${path}/new/rules?${houseRulesQuery(form)}` }, _("House rules")),
          form.hasMoreTiles && link(_("More"), choosing({ allTiles: true })),
        ),
        h("p.error", { role: "alert" }, form.choices.unreachable && UNREACHABLE),
        h("div.segments", {}, lengths),
      ),
      h("div.submit", {}, button(_("Start"), { kind: "start" }, { "data-start": "" })),
    ),
  };
}

/** @param {NewGameForm} form */
function players(form) {
  const { boxes, others, fault, choices } = form;
  const blank = boxes.findIndex(({ text }) => !nameKey(text));
  const chips = others.map((name) =>
    h(
      "button",
      { tap: choosing(withName(form, blank, name)), "aria-label": _("Add {name}", { name }) },
      h("small", {}, "+"),
      named(name),
    ),
  );
  return h(
    "section.stack",
    {},
    h("h2", {}, _("Players"), " ", h("small", {}, _("in the order they sit"))),
    h(
      "div.names",
      {},
      boxes.map((_, index) => nameBox(form, index)),
    ),
    h("p.error", { id: "fault", role: "alert" }, choices.tried && fault && nameFault(fault)),
    form.players.length < MOST_PLAYERS && chips.length > 0 && h("div.chips", {}, chips),
  );
}

/** @type {(form: NewGameForm, index: number) => VNode} */
function nameBox(form, index) {
  const { text, player } = form.boxes[index];
  const box = h("input", {
    field: { kind: "name", index },
    value: text,
    "data-name": "",
    placeholder: player || _("Add a player"),
    "aria-label": _("Player {number}", { number: index + 1 }),
    "aria-describedby": "fault",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "next",
  });
  const out = {
    tap: choosing(withName(form, index, "")),
    "aria-label": _("Take out {name}", { name: text }),
  };
  return h("div.name", {}, box, text && h("button", out, "×"));
}

/** @param {FormFault} fault */
function nameFault(fault) {
  if (fault.kind === "twice")
    return _("Two players are called {name}. Add an initial to tell them apart.", {
      name: fault.name,
    });
  return (
    fault.kind === "long" && _("A name can have at most {most} characters.", { most: LONGEST_NAME })
  );
}

/** @param {NewGameForm} form */
const tiles = (form) =>
  form.tiles.map(({ id, title, rules, tables: { summary = "", own_length } }) => {
    // Only among Golf's presets does the length stay as the table chose it.
    const bringsLength = rules.name || own_length || form.tile.tables.own_length;
    const tap = choosing({ tile: id, length: lengthOf(bringsLength ? rules : form.rules) });
    return h(
      summary.length > LONGEST_IN_HALF_A_ROW ? "button.tile.long" : "button.tile",
      { tap, "aria-pressed": `${id === form.tile.id}` },
      h("b", {}, named(title)),
      h("small", {}, summary),
    );
  });

/** @param {NewGameForm} form */
function teamChoices({ players: names, teams, rules, fault, choices }) {
  const count = teamCount(teams);
  const possible = [0, 2, 3, 4, 5, 6].filter(
    (n) => !n || n === count || (names.length % n === 0 && names.length > n),
  );
  if (possible.length < 2) return null;
  const counts = possible.map((n) =>
    option(n ? ngettext("{count} team", "{count} teams", n) : _("No teams"), n === count, {
      teams: dealTeams(names.length, n),
    }),
  );
  /** @param {number} index */
  const member = (index) => {
    const moved = teams.map((team, other) =>
      other === index ? (team + 1) % Math.max(count, 2) : team,
    );
    return h("button", { tap: choosing({ teams: moved }) }, named(names[index]));
  };
  const rows = upTo(count).map((team) =>
    h(
      "div.team",
      {},
      h("b", {}, team),
      h(
        "div.chips",
        {},
        teams.map((own, index) => (own === team - 1 ? member(index) : [])),
      ),
    ),
  );
  const best = rules.team_score === "best";
  return h(
    "section.stack",
    { "aria-label": _("Teams") },
    h("div.segments", {}, counts),
    count > 0 && [
      rows,
      h("small", {}, _("Tap a name to move it to the next team.")),
      h(
        "p.error",
        { role: "alert" },
        choices.tried &&
          fault?.kind === "uneven" &&
          _("Teams must be of one size, with two or more in each."),
      ),
      h(
        "div.segments",
        {},
        option(_("Add their scores"), !best, { teamScore: "sum" }),
        option(_("Best hand counts"), best, { teamScore: "best" }),
      ),
    ],
  );
}
