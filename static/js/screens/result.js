// The end of a game: the podium, what is worth saying, and what to do next.

import { MOST_HOLES } from "../golf/game.js";
import { sidesOf } from "../golf/story.js";
import { _ } from "../language.js";
import { pagePath } from "../sync/addresses.js";
import { h } from "./dom.js";
import { button, doing, link, named, quiet } from "./parts.js";
import { appearanceOf, badge } from "./players.js";
import { boastsOf } from "./story.js";
import { headline, inTerms, number } from "./words.js";

/** @param {Scene} scene */
export function podium({ scorecard, game }) {
  const steps = sidesOf(scorecard)
    .filter(({ place }) => place)
    .slice(0, 3)
    .map(({ seats, total, place }) =>
      h(
        "li",
        { "data-place": place },
        h(
          "span.badges",
          {},
          seats.map((seat) => badge(game, seat)),
        ),
        seats.length < 3 && seats.map((seat) => named(appearanceOf(game, seat).short)),
        h("b", {}, number(total)),
      ),
    );
  return h("div.banner.won", {}, h("b", {}, headline(scorecard)), h("ol.podium", {}, steps));
}

/** @param {Scene} scene */
export function boasts(scene) {
  const items = boastsOf(scene).map(({ kind, mark, title, note }) =>
    h(
      "div.boast",
      { "data-boast": kind },
      h("span.mark", { "aria-hidden": "true" }, mark),
      h("p", {}, h("b", {}, title), h("small", {}, note)),
    ),
  );
  const records = h(
    "a.item.link",
    { href: `${pagePath(scene.key, null)}/records` },
    _("All records"),
  );
  return items.length > 0 && h("div.boasts.list", {}, items, records);
}

/** What to do after a game, likeliest first: three as buttons, and the rest as links. @param {Scene} scene */
export function nextSteps({ scorecard, game, canEdit, next, records }) {
  const { regularHoles, lastHole, tied } = scorecard;
  const canPlay = canEdit && !game.removed;
  // More holes would take away a playoff that has been played.
  const canGoOn = canPlay && lastHole === regularHoles && lastHole < MOST_HOLES;
  const isFrontNine = canGoOn && lastHole === 9 && !game.tables.own_length;
  const playsOn = isFrontNine && !tied.length && records?.plays_on;
  const again = { "data-again": "" };
  /** @type {[unknown, string, EntryEvent, Props?][]} */
  const all = [
    [next?.game, _("Next game"), { kind: "again" }, again],
    [canPlay && tied.length, _("Playoff"), { kind: "playoff" }],
    [playsOn, _("Back nine"), { kind: "length", length: 18 }],
    [canPlay && !next?.game, _("Rematch"), { kind: "again" }, again],
    [true, _("Share"), doing({ kind: "draw-picture" })],
    [isFrontNine && !playsOn, _("Back nine"), { kind: "length", length: 18 }],
    [
      canGoOn && !tied.length,
      inTerms(game, _("One more hole"), _("One more round")),
      { kind: "length", length: lastHole + 1 },
    ],
  ];
  const steps = all
    .filter(([offered]) => offered)
    .map(([, ...control], index) => ([button, quiet, quiet][index] ?? link)(...control));
  return h("div.steps", {}, steps);
}
