// The Rules view: how to play, and the points, from the sentences that come with the rules.

import { scoreGrid } from "../golf/grid.js";
import { decksInPlay } from "../golf/impossible.js";
import { _ } from "../language.js";
import { pagePath, ROOT } from "../sync/addresses.js";
import { h } from "./dom.js";
import { grid } from "./grid.js";
import { howToPlay } from "./how-to-play.js";
import { named } from "./parts.js";
import { receipt } from "./receipt.js";
import { faceOf, holeCount, number } from "./words.js";

/** @type {(heading: string, items: string[]) => VNode} */
const panel = (heading, items) =>
  h(
    "section.panel",
    {},
    h("h2", {}, heading),
    h(
      "ul.sentences",
      {},
      items.map((item) => h("li", {}, item)),
    ),
  );

/** @type {(scene: Scene, notice: Child) => ViewParts} */
export function rulesView(scene, notice) {
  const { game, state, scorecard, key, path, canEdit } = scene;
  const { title, sheet } = game.tables;
  const change = canEdit && h("a", { href: `${path}/rules/change` }, _("Change"));
  return {
    title: named(title),
    body: h(
      "main.rules.menu",
      {},
      notice,
      halves(state.points, change),
      game.coming?.length ? panel(_("From the next game"), game.coming) : null,
      game.length &&
        h(
          "p.hint",
          {},
          _("This game was set to {holes}.", { holes: holeCount(game, game.length) }),
        ),
      explained(game, state.points, sheet?.decks[decksInPlay(scorecard) - 1] ?? ""),
      state.points &&
        h("a.button.quiet", { href: `${pagePath(key, null)}/rules` }, _("Saved rules")),
    ),
  };
}

/** The switch between Play and Points. @type {(showsPoints: boolean, more?: Child) => VNode} */
export function halves(showsPoints, more) {
  /** @type {(label: string, isShown: boolean) => VNode} */
  const half = (label, isShown) =>
    h(
      "button",
      { tap: !isShown && { kind: "toggle", name: "points" }, "aria-pressed": `${isShown}` },
      label,
    );
  return h("div.segments", {}, half(_("Play"), !showsPoints), half(_("Points"), showsPoints), more);
}

/** @type {(set: RuleSet, showsPoints: boolean, cardsNeeded: string) => Child} */
export function explained({ rules: { notes }, tables }, showsPoints, cardsNeeded) {
  const { sheet, keys } = tables;
  const worths = keys.length > 0 && values(tables);
  return [
    notes &&
      h("section.panel", {}, h("h2", {}, _("Our notes")), h("p.notes", { dir: "auto" }, notes)),
    !sheet?.steps
      ? [
          worths,
          h(
            "p.hint",
            {},
            _("The rest of these rules comes when this phone next reaches the server."),
          ),
        ]
      : showsPoints
        ? [
            worths,
            panel(_("Scoring"), sheet.scoring),
            sheet.example && example(tables, sheet.example, sheet.rules),
          ]
        : howToPlay(tables, sheet, cardsNeeded),
  ];
}

/** @param {CompiledRules} tables */
function values({ keys, cards }) {
  const pairs = keys.map((card) => {
    const [{ name, value, tone }, face] = [cards[card], faceOf(cards[card])];
    const term = [h("span", { "aria-hidden": "true" }, face), h("span.unseen", {}, name)];
    return h("div", {}, h(tone ? `dt.tone-${tone}` : "dt", {}, term), h("dd", {}, number(value)));
  });
  return h("dl.values.felt", {}, pairs);
}

/** @type {(tables: CompiledRules, cards: Grid, rules: string) => VNode} */
function example(tables, cards, rules) {
  const score = scoreGrid(cards, tables);
  const { total } = score;
  const hand = { cards: null, total: null, adjustment: null };
  const calculator = `${ROOT}/calculator?${new URLSearchParams({ rules })}`;
  return h(
    "section",
    {},
    h("h2", {}, _("For example")),
    h("div.felt", {}, grid(tables, cards, -1, false)),
    receipt(tables, { hand, score, own: total, total, knock: null, pending: false }),
    h("a.link", { href: calculator }, _("Try another hand"), " →"),
  );
}
