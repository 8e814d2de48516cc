// The Scorecard view: who leads or won, every score, and the standings.

import { sidesOf } from "../golf/story.js";
import { _, sentences } from "../language.js";
import { chart } from "./chart.js";
import { h } from "./dom.js";
import { named } from "./parts.js";
import { badge } from "./players.js";
import { boasts, nextSteps, podium } from "./result.js";
import { scoreTable, teamTable } from "./scores.js";
import {
  awaited,
  caveat,
  date,
  headline,
  holeCount,
  holeName,
  inTerms,
  number,
  sideName,
} from "./words.js";

/** @type {(scene: Scene, notice: Child) => ViewParts} */
export function scorecardView(scene, notice) {
  const { scorecard, game, state } = scene;
  const { finished, played, regularHoles } = scorecard;
  const length =
    game.rules.target && !game.length
      ? _("to {target}", { target: game.rules.target })
      : holeCount(game, regularHoles);
  const running = { type: "button", role: "switch", "aria-checked": `${state.running}` };
  const key = game.corrected.length
    ? inTerms(
        game,
        _("A ring is the hole’s best, and * a correction."),
        _("A ring is the round’s best, and * a correction."),
      )
    : inTerms(game, _("A ring is the hole’s best."), _("A ring is the round’s best."));
  return {
    title: finished
      ? named(game.title || _("Result"))
      : played
        ? _("After {hole}", { hole: holeName(game, played) })
        : _("Scorecard"),
    body: h(
      // A different first class makes a new element, so a result starts scrolled to the top.
      finished ? "main.result.board" : "main.board",
      { tabindex: 0 },
      h(
        "div.lead-in",
        {},
        notice,
        finished ? podium(scene) : banner(scene),
        finished && boasts(scene),
        finished && nextSteps(scene),
      ),
      h(
        "div.sheet",
        {},
        scoreTable(scene),
        h(
          "div.key",
          {},
          h("small", {}, sentences(_("Tap a score to see or fix it."), key)),
          h(
            "button.switch",
            { tap: { kind: "toggle", name: "running" }, ...running },
            _("Running totals"),
          ),
        ),
        scorecard.teams.length > 0 && scorecard.played > 0 && teamTable(scene),
      ),
      h(
        "div.after",
        { tabindex: 0 },
        (scorecard.players.length > 4 || scorecard.teams.length > 0 || !scene.canEdit) &&
          standings(scene),
        chart(scorecard),
        game.note && h("p", {}, named(game.note)),
        h("small", {}, `${game.tables.title} · ${length} · ${date(game.started_at)}`),
      ),
    ),
  };
}

/** @param {Scene} scene */
function banner({ scorecard, game }) {
  const { hole, dealers } = scorecard;
  const missing = scorecard.missing(hole);
  const waiting = _("{hole:capital}: waiting for {who}", {
    hole: holeName(game, hole),
    who: awaited(missing),
  });
  const now = scorecard.hands(hole).length
    ? waiting
    : _("{name} deals {hole}", { name: dealers[hole - 1].name, hole: holeName(game, hole) });
  const why = caveat(scorecard);
  return h(
    "div.banner",
    {},
    h("b", {}, headline(scorecard)),
    missing.length > 0 && h("p", {}, now),
    why && h("small", {}, why),
  );
}

/** The names behind the initials, in order of place. @param {Scene} scene */
function standings({ scorecard, game }) {
  const rows = sidesOf(scorecard).map((side) => {
    const badges = side.seats.map((seat) => badge(game, seat));
    return h(
      "li",
      {},
      h("small", {}, side.place ?? "–"),
      badges,
      named(sideName(side)),
      h("b", {}, number(side.total)),
    );
  });
  return h("ol.ranking", { "aria-label": _("Standings") }, rows);
}
