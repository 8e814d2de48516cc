// Questions: the app's modal dialogs.

import { HAS_SERVER } from "../edition.js";
import { withOtherSign } from "../entry/draft.js";
import { canMove } from "../entry/fixes.js";
import { handAt } from "../golf/game.js";
import { _, sentences } from "../language.js";
import { heldQuestion, ownerQuestion } from "./conflicts.js";
import { h } from "./dom.js";
import { GONE } from "./notices.js";
import { asking, button, doing, goTo, knockQuestion, person, quiet } from "./parts.js";
import { boastsOf } from "./story.js";
import { holeName, holeTitle, inTerms, nameOf, number, resultText, unsent } from "./words.js";

/** @typedef {{title: string, body?: Child, choices: Child}} Asked */

const CANCEL = quiet(_("Cancel"), asking(null));
const SAVE_FILE = doing({ kind: "save-file" });

/** @type {(scene: Scene, question: Question) => VNode} */
export function dialog(scene, question) {
  const { title, body, choices } = asked(scene, question);
  return h(
    "div.backdrop",
    {},
    h(
      "dialog",
      {
        open: "",
        "aria-modal": "true",
        "aria-labelledby": "question",
        "data-question": question.kind,
      },
      h(
        "form.stack",
        { submit: { kind: "adjusted" } },
        h("h2", { id: "question", tabindex: -1 }, title),
        body,
        h("div.actions.pair", {}, choices),
      ),
    ),
  );
}

/** @type {(scene: Scene, question: Question) => Asked} */
function asked(scene, question) {
  switch (question.kind) {
    case "who":
      return who(scene);
    case "total":
      return oddTotal(scene);
    case "adjust":
      return adjustment(scene, question);
    case "move":
      return whereTo(scene, question.cell);
    case "knock":
      return {
        title: holeTitle(scene.game, question.hole),
        body: knockQuestion(scene, question.hole),
        choices: CANCEL,
      };
    case "missed":
      return missed(scene, question.cell);
    case "held":
      return heldQuestion(scene, question.id, question.same);
    case "owner":
      return ownerQuestion(scene, question.id);
    case "share":
      return sharing(scene, question);
    case "unsent":
      return HAS_SERVER ? onThisPhone(scene) : notInRecords(scene);
    case "forget":
      return forget(scene);
  }
}

/** @param {Scene} scene */
function who({ game, scorecard, bootstrap, path }) {
  const taken = bootstrap?.game === game.id ? bootstrap.taken : [];
  const players = scorecard.players.map((seat) => {
    const left = (seat.last_hole ?? Infinity) < scorecard.hole && _("has left");
    const mark = left || (taken.includes(seat.number) && _("on another phone"));
    return person(game, seat, { kind: "claim", seat: seat.number }, mark && h("small", {}, mark));
  });
  return {
    title: _("Who are you?"),
    body: h(
      "p.hint",
      {},
      inTerms(
        game,
        _("This phone will then enter your hand each hole."),
        _("This phone will then enter your hand each round."),
      ),
    ),
    choices: [
      players,
      h("a.button.quiet", { href: `${path}/players/new?me=1` }, _("I’m new")),
      quiet(_("Skip"), { kind: "claim", seat: 0 }),
    ],
  };
}

/** @param {Scene} scene */
function oddTotal({ game, draft }) {
  const total = number(Number(draft?.typed));
  return {
    title: _("Did {name} score {total}?", { name: nameOf(game, draft?.seat ?? null), total }),
    body: h("p", {}, _("No hand comes to that under these rules.")),
    choices: [
      button(_("Tap cards instead"), { kind: "typing" }),
      quiet(_("Change it"), asking(null)),
      quiet(_("Keep {total}", { total }), { kind: "keep-total" }),
    ],
  };
}

/** @type {(scene: Scene, question: Extract<Question, {kind: "adjust"}>) => Asked} */
function adjustment({ game }, { seen, points, note, unreadable }) {
  /** @type {EntryEvent} */
  const flip = { kind: "field", name: "points", value: number(withOtherSign(points)) };
  const amount = {
    id: "points",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-describedby": "fault",
  };
  return {
    title: _("Adjust {name}’s {hole}", {
      name: nameOf(game, seen.seat),
      hole: holeName(game, seen.hole),
    }),
    body: [
      h(
        "div.field.inline",
        {},
        h("label", { for: "points" }, _("Points to add, or with − to take off")),
        h(
          "span.signed",
          {},
          h("button", { type: "button", tap: flip, "aria-label": _("Change the sign") }, "±"),
          h("input.number", { field: { kind: "field", name: "points" }, value: points, ...amount }),
        ),
      ),
      h(
        "p.error",
        { id: "fault", role: "alert" },
        unreadable && _("Enter a whole number up to 999, or 0 for none."),
      ),
      h(
        "label.field",
        {},
        _("Note"),
        h("input", { field: { kind: "field", name: "note" }, value: note, maxlength: 200 }),
      ),
    ],
    choices: [CANCEL, h("button.button", {}, _("Save"))],
  };
}

/** @type {(scene: Scene, from: Cell) => Asked} */
function whereTo(scene, from) {
  const { game, scorecard } = scene;
  /** @param {Cell} to */
  const possible = (to) => canMove(from, to, scene);
  /** @type {(to: Cell) => EntryEvent} */
  const moving = (to) => ({ kind: "move", from, to });
  const others = scorecard
    .playing(from.hole)
    .filter(({ number: seat }) => seat !== from.seat && possible({ ...from, seat }));
  const holes = [from.hole - 1, from.hole + 1].map((hole) => ({ ...from, hole })).filter(possible);
  const swaps = others.some((seat) => handAt(game, { ...from, seat: seat.number }));
  return {
    title: _("Where do these cards belong?"),
    body: swaps && h("p.hint", {}, _("If a hand is there already, the two change places.")),
    choices: [
      others.map((seat) => person(game, seat, moving({ ...from, seat: seat.number }))),
      holes.map((to) => quiet(holeTitle(game, to.hole), moving(to))),
      CANCEL,
    ],
  };
}

/** @type {(scene: Scene, cell: Cell) => Asked} */
const missed = ({ state, game }, cell) => ({
  title: inTerms(game, _("Which hole are your cards for?"), _("Which round are your cards for?")),
  body: h(
    "p",
    {},
    _("The others are on {hole}, and you have no hand for {missed}.", {
      hole: holeName(game, state.hole),
      missed: holeName(game, cell.hole),
    }),
  ),
  choices: [
    quiet(holeTitle(game, cell.hole), goTo("cards", cell)),
    quiet(holeTitle(game, state.hole), asking(null)),
  ],
});

/** @param {Scene} scene */
function onThisPhone({ game, waiting, held, gone, atRisk }) {
  const advice = [
    gone &&
      sentences(
        GONE,
        _(
          "Open the new link on this phone and everything here is sent. If there is none, save the game and import it.",
        ),
      ),
    atRisk &&
      _(
        "This browser cannot store more. Hands that have not reached the server are lost if the page closes.",
      ),
    held.length > 0 &&
      _("The server turned down {changes}, which will wait for your answer.", {
        changes: unsent(held),
      }),
    !gone &&
      held.length < waiting.length &&
      _(
        "Hands go to the server by themselves whenever a page of the app is open and can reach it.",
      ),
    !gone &&
      !atRisk &&
      _("They are kept until then, unless the browser’s data is cleared. A file is a spare copy."),
  ];
  const title = game.revision
    ? _("Only on this phone: {changes}", { changes: unsent(waiting) })
    : _("This game is only on this phone");
  return {
    title: waiting.length ? title : _("The server has everything so far"),
    body: advice.map((text) => text && h("p", {}, text)),
    choices: [quiet(_("Save as a file"), SAVE_FILE), button(_("Close"), asking(null))],
  };
}

/** @param {Scene} scene */
function notInRecords({ waiting, gone, atRisk }) {
  const advice = [
    gone
      ? _("Save it as a file, and import that from the front page.")
      : _("They go in by themselves once this phone’s storage has room."),
    atRisk
      ? _("Until then they are lost if the page closes.")
      : _("Play can go on. A file is a spare copy."),
  ];
  return {
    title: waiting.length
      ? _("Not in the records yet: {changes}", { changes: unsent(waiting) })
      : _("Everything is saved so far"),
    body: waiting.length > 0 && advice.map((text) => h("p", {}, text)),
    choices: [quiet(_("Save as a file"), SAVE_FILE), button(_("Close"), asking(null))],
  };
}

/** @param {Scene} scene */
function forget({ group, waiting, elsewhere, gone }) {
  const all = [...waiting, ...elsewhere.map((other) => other.waiting)].filter(
    (w) => w.group === group.id,
  );
  return {
    title: _("Forget {group}?", { group: group.name }),
    body: [
      h(
        "p",
        {},
        _(
          "This phone loses the group’s link and its copies of the games. The browser’s own history may still hold the link.",
        ),
      ),
      gone && h("p.error", {}, GONE),
      all.length > 0 &&
        h(
          "p.error",
          {},
          _("Only on this phone, and lost with it: {changes}.", { changes: unsent(all) }),
        ),
    ],
    choices: [
      (gone || all.length > 0) && button(_("Save as a file"), SAVE_FILE),
      CANCEL,
      h(
        "button.button.quiet.danger",
        { type: "button", tap: doing({ kind: "forget" }) },
        _("Forget it"),
      ),
    ],
  };
}

/** @type {(scene: Scene, question: Extract<Question, {kind: "share"}>) => Asked} */
const sharing = (scene, { picture, canShare }) => ({
  title: _("Share the result"),
  body: [
    h("img.picture", { src: picture, alt: resultText(scene.scorecard, boastsOf(scene)) }),
    !canShare && h("small", {}, _("Or hold the picture to send it.")),
  ],
  choices: [
    button(
      canShare ? _("Send the picture") : _("Save the picture"),
      doing({ kind: "share-picture" }),
    ),
    quiet(_("Copy as text"), doing({ kind: "copy-result" })),
    quiet(_("Close"), asking(null)),
  ],
});
