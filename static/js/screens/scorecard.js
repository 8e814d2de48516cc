// The Scorecard view: who leads or won, every score, and the standings.

import { MOST_HOLES } from "../golf/game.js";
import { chart } from "./chart.js";
import { h } from "./dom.js";
import { button, doing, link, named, quiet } from "./parts.js";
import { badge, lookOf } from "./players.js";
import { scoreTable } from "./scores.js";
import { awaited, caveat, counted, date, headline, number } from "./words.js";

/** @type {(scene: Scene, notice: Child) => Drawn} */
export function scorecardView(scene, notice) {
  const { scorecard, game, state } = scene;
  const { finished, played, lastHole } = scorecard;
  const length =
    game.rules.target && !game.length ? `to ${game.rules.target}` : counted(lastHole, "hole");
  const running = { type: "button", role: "switch", "aria-checked": `${state.running}` };
  const star = game.corrected.length ? ", and * a correction" : "";
  return {
    layer: "board",
    title: finished ? "Result" : played ? `After hole ${played}` : "Scorecard",
    body: h(
      // A result is another element, so that it starts at its top.
      finished ? "main.result.board" : "main.board",
      { tabindex: 0 },
      h(
        "div.lead-in",
        {},
        notice,
        finished ? podium(scene) : banner(scene),
        finished && nextSteps(scene),
      ),
      h(
        "div.sheet",
        {},
        scoreTable(scene),
        h(
          "div.key",
          {},
          h("small", {}, `Tap a score to see or fix it. A ring is the hole’s best${star}.`),
          h("button", { tap: { kind: "toggle", name: "running" }, ...running }, "Running totals"),
        ),
      ),
      h(
        "div.after",
        { tabindex: 0 },
        scorecard.players.length > 4 && standings(scene),
        chart(scorecard),
        h("small", {}, `${game.tables.title} · ${length} · ${date(game.started_at)}`),
      ),
    ),
  };
}

/** @param {Scene} scene */
function banner({ scorecard }) {
  const { hole, dealers } = scorecard;
  const missing = scorecard.missing(hole);
  const waiting = `Hole ${hole}: waiting for ${awaited(missing)}`;
  const now = scorecard.hands(hole).length
    ? waiting
    : `${dealers[hole - 1].name} deals hole ${hole}`;
  const why = caveat(scorecard);
  return h(
    "div.banner",
    {},
    h("b", {}, headline(scorecard)),
    missing.length > 0 && h("p", {}, now),
    why && h("small", {}, why),
  );
}

/** @param {Scene} scene */
function podium({ scorecard, game }) {
  const steps = scorecard.ranking
    .slice(0, 3)
    .map(
      ({ seat, total, place }) =>
        place &&
        h(
          "li",
          { "data-place": place },
          badge(game, seat),
          named(lookOf(game, seat).short),
          h("b", {}, number(total)),
        ),
    );
  return h("div.banner.won", {}, h("b", {}, headline(scorecard)), h("ol.podium", {}, steps));
}

/** The likeliest first. @param {Scene} scene */
function nextSteps({ scorecard, game, canEdit, next }) {
  const { lastHole } = scorecard;
  const canPlay = canEdit && !game.removed;
  const again = { "data-again": "" };
  const backNine = canPlay && lastHole === 9;
  const [first, second] = next?.game ? [quiet, button] : [button, backNine ? quiet : button];
  const rematch =
    (next?.game || canPlay) &&
    second(next?.game ? "Next game" : "Rematch", { kind: "again" }, again);
  const steps = [backNine && first("Back nine", { kind: "length", length: 18 }), rematch];
  const oneMore = canPlay && lastHole < MOST_HOLES;
  return [
    h("div.steps", {}, next?.game ? steps.reverse() : steps),
    h(
      "div.more",
      {},
      oneMore && link("One more hole", { kind: "length", length: lastHole + 1 }),
      link("Copy the result", doing({ kind: "copy-result" })),
    ),
  ];
}

/** The names behind the initials, in order of place. @param {Scene} scene */
function standings({ scorecard, game }) {
  const rows = scorecard.ranking.map(({ seat, total, place }) =>
    h(
      "li",
      {},
      h("small", {}, place ?? "–"),
      badge(game, seat),
      named(seat.name),
      h("b", {}, number(total)),
    ),
  );
  return h("ol.ranking", { "aria-label": "Standings" }, rows);
}
