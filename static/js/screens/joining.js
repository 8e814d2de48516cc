// Asking what to do with a game begun on this phone, when another phone began a different one.

import { HAS_SERVER } from "../edition.js";
import { matchSeats } from "../golf/succession.js";
import { _ } from "../language.js";
import { pagePath } from "../sync/addresses.js";
import { h } from "./dom.js";
import { asking, doing, quiet } from "./parts.js";
import { holeCount, holeName, names, scoreText } from "./words.js";

/**
 * `same` holds the players that a person has said are in the other game under another name.
 * @type {(scene: Scene, id: string, same?: SeatMap) => import("./questions.js").Asked}
 */
export function joiningQuestion(scene, id, same = {}) {
  const { game, rival, scorecard, key } = scene;
  const title = HAS_SERVER
    ? _("Another phone has started a different game")
    : _("Another tab has started a different game");
  const separate = quiet(_("Keep mine as a separate table"), {
    kind: "answer",
    id,
    choice: "separate",
  });
  const later = quiet(_("Later"), asking(null));
  if (!rival) return { title, choices: [separate, later] };

  const seats = { ...matchSeats(game, rival), ...same };
  const missing = scorecard.players.filter((seat) => !seats[seat.number]);
  const losers = missing.filter((seat) => game.hands.some((hand) => hand.seat === seat.number));
  const unmatched = rival.seats.filter((seat) => !Object.values(seats).includes(seat.number));
  const aliases = losers.slice(0, 1).flatMap((mine) =>
    unmatched.map((theirs) => {
      const question = { id, same: { ...same, [mine.number]: theirs.number } };
      return quiet(
        _("{old} is {new}", { old: mine.name, new: theirs.name }),
        asking({ kind: "held", ...question }),
      );
    }),
  );
  const joining = losers.length ? _("Join theirs without those hands") : _("Join theirs");
  return {
    title,
    body: [
      h("p", {}, _("Theirs: {what}", { what: described(rival) })),
      h("p", {}, _("Mine: {what}", { what: described(game) })),
      game.hands.length > 0 &&
        !losers.length &&
        h("p", {}, _("If you join, each hand entered here goes to its player there.")),
      losers.map((seat) => h("p.error", {}, atStake(scene, seat))),
    ],
    choices: [
      aliases,
      losers.length > 0 &&
        !rival.teams?.length &&
        h(
          "a.button.quiet",
          { href: `${pagePath(key, rival.id)}/players/new` },
          _("Add a player to theirs"),
        ),
      quiet(joining, { kind: "answer", id, choice: "join", seats }),
      separate,
      losers.length > 0 && quiet(_("Save as a file"), doing({ kind: "save-file" })),
      later,
    ],
  };
}

/** @param {Game} game */
function described({ seats, teams = [], tables, rules }) {
  const sides = teams.map((team) => seats.filter((seat) => team.includes(seat.number)));
  const players = teams.length ? sides.map(names).join(" · ") : names(seats);
  const length = rules.target
    ? _("Play to {target}", { target: rules.target })
    : holeCount({ tables }, rules.holes);
  return [players, tables.title, length].join(" · ");
}

/** @type {(scene: Scene, seat: Seat) => string} */
function atStake({ game, scorecard }, { number, name }) {
  const scores = game.hands
    .filter(({ seat }) => seat === number)
    .flatMap((cell) => {
      const hand = scorecard.hand(cell);
      return hand
        ? _("{score} on {hole}", { score: scoreText(hand), hole: holeName(game, cell.hole) })
        : [];
    });
  return _("{name} is not in theirs, so joining throws these hands away: {scores}.", {
    name,
    scores: scores.join(", "),
  });
}
