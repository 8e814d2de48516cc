// How to play with no game open: for a preset, a saved set, or any rules that a link gives.

import { _, pgettext, sentences } from "./language.js";
import { h } from "./screens/dom.js";
import { explained, halves } from "./screens/rules.js";
import { FRONT, GUIDE } from "./sync/addresses.js";

const FEW_PLAYERS = 2;

export class Guide {
  /** The rules that the address asks for, or null when the guide is closed. @type {string | null} */
  #asked = null;
  #showsPoints = false;
  #games;
  #given;

  /**
   * @param {import("./sync/games.js").Games} games
   * @param {RuleSet[]} given The presets, and any rules that the server put in the page.
   */
  constructor(games, given) {
    this.#games = games;
    this.#given = given;
  }

  /** Whether the phone can show this address by itself. @param {string} path */
  has(path) {
    return Boolean(this.#find(rulesIn(path)));
  }

  /** @param {string | null} path */
  open(path) {
    this.#asked = path && rulesIn(path);
  }

  get path() {
    return `${GUIDE}?${new URLSearchParams({ rules: this.#asked ?? "" })}`;
  }

  /** @param {PhoneEvent} event */
  handle(event) {
    if (event.kind === "toggle") this.#showsPoints = !this.#showsPoints;
    if (event.kind === "teach") this.#asked = event.value;
  }

  get screen() {
    if (this.#asked === null) return null;
    const found = this.#find(this.#asked);
    const shown = found ?? this.#given[0];
    const options = this.#sets.map(({ tables }) =>
      h("option", { value: tables.sheet?.rules, selected: tables === shown.tables }, tables.title),
    );
    return h(
      "div.frame",
      {},
      h(
        "header.bar",
        {},
        h("h1", {}, _("How to play")),
        h("a.link", { href: FRONT }, _("Front page")),
      ),
      h(
        "main.rules.menu",
        {},
        !found && h("p.notice", {}, _("This link’s rules need the server, which is out of reach.")),
        h(
          "select.picker",
          { field: { kind: "teach" }, "aria-label": pgettext("a kind", "Game") },
          options,
        ),
        halves(this.#showsPoints),
        explained(shown, this.#showsPoints, cardsNeeded(shown)),
      ),
    );
  }

  /** The presets, and then the saved sets of this phone's groups, each once. */
  get #sets() {
    const saved = this.#games.groups.list().flatMap((group) => group.ruleSets);
    const all = [...this.#given, ...saved].filter(({ tables }) => tables.sheet?.steps);
    return all.filter((set) => set === all.find((other) => specOf(other) === specOf(set)));
  }

  /** @param {string} asked */
  #find(asked) {
    return this.#sets.find((set) => specOf(set) === asked);
  }
}

/** @param {RuleSet} set */
const specOf = ({ tables }) => tables.sheet?.rules;

/** @param {string} path */
const rulesIn = (path) => new URLSearchParams(path.split("?")[1]).get("rules") || "classic";

/** For a small table, and from how many players that is not enough. @param {RuleSet} set */
function cardsNeeded({ rules, tables: { sheet, usual_decks, keys } }) {
  const count = rules.decks ?? usual_decks[FEW_PLAYERS];
  const more = rules.decks || !keys.length ? -1 : usual_decks.findIndex((decks) => decks > count);
  return sentences(
    sheet?.decks[count - 1],
    more > 0 && _("For {players} players or more, add a deck.", { players: more }),
  );
}
