// Questions about conflicts and refused commands. "Theirs" is read from the game as it is now,
// so a question updates itself if yet another phone changes it.

import { HAS_SERVER } from "../edition.js";
import { answeredWith, runFrom } from "../entry/conflicts.js";
import { lengthCommand } from "../golf/commands.js";
import { canScore, handAt, hasCell, knockerOf } from "../golf/game.js";
import { scoreHand } from "../golf/scorecard.js";
import { _, ngettext } from "../language.js";
import { h } from "./dom.js";
import { miniature } from "./grid.js";
import { joiningQuestion } from "./joining.js";
import { asking, doing, person, quiet } from "./parts.js";
import { holeCount, inTerms, nameOf, numberedHole, scoreText, unsent } from "./words.js";

/** @typedef {import("./questions.js").Asked} Asked */

const LATER = quiet(_("Later"), asking(null));

/** @type {(scene: Scene, id: string, same?: SeatMap) => Asked} */
export function heldQuestion(scene, id, same) {
  const { game } = scene;
  const waiting = /** @type {Waiting} */ (scene.held.find((held) => held.id === id));
  const { command, refusal } = waiting;
  /** @type {(label: string, choice: Choice) => VNode} */
  const answer = (label, choice) => quiet(label, { kind: "answer", id, choice });
  const save = quiet(_("Save as a file"), doing({ kind: "save-file" }));
  if (!refusal?.clash) {
    const mine = command.kind === "hand" && command.hand && side(game, _("Mine"), command.hand);
    const all = answeredWith(id, scene.held);
    const giveUp =
      command.kind !== "start" &&
      answer(all.length > 1 ? _("Throw them all away") : _("Throw it away"), "drop");
    return {
      title: _("{change} was not saved", { change: subject(game, command) }),
      body: [
        h("p", {}, _("When it was sent: {refusal}", { refusal: refusal?.error })),
        mine && h("div.sides", {}, mine),
        all.length > 1 && h("p", {}, _("Not saved in all: {changes}.", { changes: unsent(all) })),
      ],
      choices: [answer(_("Try again"), "resend"), giveUp, save, LATER],
    };
  }
  if (command.kind === "start") return joiningQuestion(scene, id, same);
  const facts = { change: subject(game, command) };
  return {
    title: HAS_SERVER
      ? _("{change} was changed on another phone", facts)
      : _("{change} was changed in another tab", facts),
    body: difference(scene, command),
    choices: [
      answer(_("Keep theirs"), "drop"),
      command.kind !== "playoff" && answer(_("Use mine"), "resend"),
      canMoveOn(scene, waiting) &&
        answer(
          inTerms(game, _("Mine is for the next hole"), _("Mine is for the next round")),
          "shift",
        ),
      command.kind === "hand" &&
        command.hand &&
        scene.scorecard.missing(command.hole).length > 0 &&
        quiet(_("Mine is someone else’s"), asking({ kind: "owner", id })),
    ],
  };
}

/** @type {(scene: Scene, id: string) => Asked} */
export function ownerQuestion({ game, held, scorecard }, id) {
  const command = held.find((one) => one.id === id)?.command;
  const hole = command?.kind === "hand" ? command.hole : 0;
  const players = scorecard
    .missing(hole)
    .map((seat) => person(game, seat, { kind: "give", id, seat: seat.number }));
  return { title: _("Whose cards are they?"), choices: [players, LATER] };
}

/** @type {(scene: Scene, waiting: Waiting) => boolean} */
function canMoveOn(scene, waiting) {
  const last = runFrom(scene.state, waiting, scene).at(-1);
  return Boolean(last && hasCell(scene.game, { ...last, hole: last.hole + 1 }));
}

/** @type {(game: Game, command: Command) => string} */
function subject(game, command) {
  switch (command.kind) {
    case "hand":
      return _("{name}’s hand for {hole}", {
        name: nameOf(game, command.seat),
        hole: numberedHole(game, command.hole),
      });
    case "move":
      return _("A hand that you moved");
    case "knock": {
      const hole = numberedHole(game, command.hole);
      return inTerms(
        game,
        _("The knock on {hole}", { hole }),
        _("The call on {hole}", { hole }),
        _("The closing on {hole}", { hole }),
      );
    }
    case "length":
      return _("The length of the game");
    case "playoff":
      return _("The playoff");
    case "decks":
      return _("The number of decks");
    case "start":
      return _("This game");
  }
}

/** @type {(scene: Scene, command: Command) => Child} */
function difference({ game, scorecard }, command) {
  /** @type {(theirs: string, mine: string) => Child} */
  const inWords = (theirs, mine) => [
    h("p", {}, _("Theirs: {what}", { what: theirs })),
    h("p", {}, _("Mine: {what}", { what: mine })),
  ];
  /** @param {number | null} seat */
  function knocker(seat) {
    if (seat === null) return _("not said.");
    if (!seat) return inTerms(game, _("Nobody knocked."), _("Nobody called."), _("Nobody closed."));
    const name = nameOf(game, seat);
    return inTerms(
      game,
      _("{name} knocked.", { name }),
      _("{name} called.", { name }),
      _("{name} closed.", { name }),
    );
  }
  if (command.kind === "hand") {
    return h(
      "div.sides",
      {},
      side(game, _("Theirs"), handAt(game, command)),
      side(game, _("Mine"), command.hand),
    );
  }
  if (command.kind === "move") {
    const ends = [command.from, command.to].map((cell) =>
      side(game, nameOf(game, cell.seat), handAt(game, cell)),
    );
    return [h("div.sides", {}, ends), inWords(_("as shown."), _("these two change places."))];
  }
  if (command.kind === "knock")
    return inWords(knocker(knockerOf(game, command.hole)), knocker(command.seat));
  if (command.kind !== "length")
    return h("p", {}, _("The scores or the playoff are no longer as they were."));
  const length = command.length ?? game.rules.holes;
  const lost = lengthCommand(game, command.length).clears.length;
  const [holes, theirs] = [holeCount(game, length), holeCount(game, scorecard.regularHoles)];
  return inWords(
    scorecard.playoffs.length ? _("{holes} and a playoff.", { holes: theirs }) : `${theirs}.`,
    lost
      ? ngettext(
          "{holes}, which clears {count} later hand.",
          "{holes}, which clears {count} later hands.",
          lost,
          { holes },
        )
      : `${holes}.`,
  );
}

/** @type {(game: Game, label: string, hand: Hand | null) => VNode} */
function side({ tables }, label, hand) {
  if (!hand || !canScore(hand, tables))
    return h("div", {}, h("span", {}, hand?.cards ?? _("No hand")), label);
  const scored = scoreHand(hand, tables);
  const facts = { whose: label, score: scoreText(scored) };
  const text = hand.adjustment
    ? _("{whose}: {score}, adjusted", facts)
    : _("{whose}: {score}", facts);
  return h("div", {}, miniature(tables, scored), text);
}
