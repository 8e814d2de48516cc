// The wait for a photo, its hands, a card to check, and a hand's choice of player.

import { handAt, seatOf } from "../golf/game.js";
import { scoreGrid } from "../golf/grid.js";
import { _, capital, ngettext } from "../language.js";
import { h } from "../screens/dom.js";
import { grid, smallGrid } from "../screens/grid.js";
import { cardKeys } from "../screens/keys.js";
import { button, link, named, person, quiet } from "../screens/parts.js";
import { appearanceOf, badge } from "../screens/players.js";
import { holeName, number, scoreText } from "../screens/words.js";
import { cardPicture, tablePicture } from "./pictures.js";
import {
  adjustmentFor,
  backFrom,
  commandsOf,
  doubtsOf,
  fateOf,
  isOutdated,
  isWanted,
  nextDoubt,
} from "./review.js";
import { dealtIn } from "./seating.js";

/** @type {(action: PhotoAction) => EntryEvent} */
const acting = (action) => ({ kind: "photo", action });

/** @param {Review["open"]} open */
const opening = (open) => acting({ kind: "open", open });

/** @type {(scene: Scene, hole: number, screen: string, body: VNode) => Scene["photo"]} */
const framed = ({ game }, hole, screen, body) => ({
  title: [capital(holeName(game, hole)), h("span.from", {}, ", ", _("from the photo"))],
  screen,
  body,
});

/** @type {(scene: Scene, hole: number, shot: Shot | undefined, sent: number) => Scene["photo"]} */
export function waitView(scene, hole, shot, sent) {
  const doing = sent < 1 ? _("Sending the photo…") : _("Reading the cards…");
  const body = h(
    "main.wait.photo",
    {},
    h("div.view", {}, shot && h("img.shot", { src: shot.url, alt: "" })),
    h(
      "div.foot",
      {},
      h("p", { role: "status" }, doing),
      // The last stretch is the server's.
      h("progress", { value: 0.05 + 0.8 * sent, "aria-label": doing }),
      h("div.onward", {}, quiet(_("Cancel"), acting({ kind: "cancel" }))),
    ),
  );
  return framed(scene, hole, "wait", body);
}

const OUTDATED = h(
  "main.menu",
  {},
  h("p", {}, _("The game has changed, so the photo no longer fits it.")),
  button(_("Close"), acting({ kind: "cancel" })),
);

const DISCARD = h(
  "main.menu",
  {},
  h("h2", { id: "question", tabindex: -1 }, _("Drop this photo?")),
  h("p", {}, _("Its hands are not saved, and your corrections would be lost.")),
  h(
    "div.actions",
    {},
    button(_("Keep checking"), opening(null)),
    quiet(_("Drop it"), acting({ kind: "cancel" })),
  ),
);

/** @type {(scene: Scene, shot: Shot, review: Review) => Scene["photo"]} */
export function reviewView(scene, shot, review) {
  const { open, hole } = review;
  if (isOutdated(review, scene)) return framed(scene, hole, "outdated", OUTDATED);
  const doubts = doubtsOf(review, scene);
  if (!open) return framed(scene, hole, "hands", handList(scene, shot, review, doubts));
  if (open.kind === "discard") return framed(scene, hole, "discard", DISCARD);
  const hand = review.hands[open.hand];
  const alone = tablePicture(shot, [marked(scene, hand, [])], scene.game.tables.columns);
  if (open.kind === "players")
    return framed(scene, hole, "players", playerChoice(scene, alone, review));
  const picture = open.slot < 0 ? alone : cardPicture(shot, hand.corners[open.slot]);
  const body = cardCheck(scene, picture, hand, open.slot, doubts[open.hand]);
  return framed(scene, hole, `card ${open.hand} ${open.slot}`, body);
}

/** @type {(scene: Scene, hand: SeenHand, doubts: number[]) => import("./pictures.js").Marked} */
function marked({ game }, { corners, seat }, doubts) {
  const player = seatOf(game, seat);
  return { corners, doubts, initials: "", ...(player && appearanceOf(game, player)) };
}

/** @type {(scene: Scene, shot: Shot, review: Review, doubts: number[][]) => VNode} */
function handList(scene, shot, review, doubts) {
  const { hands, shaky } = review;
  const { columns } = scene.game.tables;
  const marks = hands.map((hand, at) => marked(scene, hand, doubts[at]));
  const [unsure, ready] = [doubts.flat().length, commandsOf(review, scene).length];
  const main = { "data-key": "Enter" };
  return h(
    "main.hands.photo",
    { "--count": hands.length },
    h("div.view", {}, tablePicture(shot, marks, columns)),
    h(
      "div.rows",
      { role: "group", "aria-label": _("Hands in the photo") },
      shaky &&
        h("p.notice", {}, _("A hand may be missing, extra or misnamed, so check the names.")),
      hands.map((_, at) => handRow(scene, review, at, doubts[at])),
    ),
    h(
      "div.foot",
      {},
      h(
        "div.onward",
        {},
        quiet(_("Cancel"), acting(backFrom(review, scene))),
        unsure
          ? button(
              ngettext("Check {count} card", "Check {count} cards", unsure),
              opening(nextDoubt(review, 0, scene)),
              main,
            )
          : ready
            ? button(
                ngettext("Save {count} hand", "Save {count} hands", ready),
                acting({ kind: "save" }),
                main,
              )
            : button(_("Nothing new to save"), acting({ kind: "cancel" }), { disabled: true }),
      ),
    ),
  );
}

/** @type {(scene: Scene, review: Review, at: number, asked: number[]) => VNode} */
function handRow(scene, review, at, asked) {
  const { game } = scene;
  const hand = review.hands[at];
  const player = fateOf(review, hand, scene) !== "left out" && seatOf(game, hand.seat);
  const wanted = isWanted(review, hand, scene);
  const doubts = wanted ? asked : hand.unsure.filter((slot) => !hand.answered.includes(slot));
  const name = player ? player.name : _("Nobody");
  const score = scoreGrid(hand.cards, game.tables);
  const whole = !hand.cards.includes(null) && !doubts.length;
  const spoken = hand.cards.map((card, slot) =>
    card && !doubts.includes(slot) ? game.tables.cards[card].name : _("unsure"),
  );
  return h(
    wanted ? "div.seen" : "div.seen.unwanted",
    { "data-seat": player ? player.number : undefined },
    h(
      "button.whose",
      {
        tap: opening({ kind: "players", hand: at }),
        "aria-label": _("{name}: change the player", { name }),
      },
      player ? badge(game, player) : h("span.badge", {}),
      named(player ? appearanceOf(game, player).short : name),
    ),
    h(
      "button.cards",
      {
        tap: opening({ kind: "cards", hand: at, slot: doubts[0] ?? -1 }),
        "aria-label": _("{name}’s cards: {cards}", { name, cards: spoken.join(", ") }),
      },
      doubting(smallGrid(game.tables, score), doubts),
    ),
    h("b", {}, whole ? number(score.total + adjustmentFor(review, hand, scene)) : "?"),
    aboutSaved(scene, review, at),
  );
}

/** @type {(scene: Scene, review: Review, at: number) => Child} */
function aboutSaved(scene, review, at) {
  const hand = review.hands[at];
  const cell = { hole: review.hole, seat: hand.seat ?? 0 };
  const scored = scene.scorecard.hand(cell);
  const fate = fateOf(review, hand, scene);
  if (!scored || fate === "left out") return null;
  if (fate === "same") return h("p.saved", {}, _("Already in, with these cards."));
  const kept = fate === "kept";
  const was = scored.hand.sat_out ? _("sitting out") : scoreText(scored);
  const saved = kept ? handAt(scene.game, cell) : null;
  return h(
    "p.saved",
    {},
    kept
      ? _("Already in as {score}, which stays.", { score: was })
      : _("Replaces the saved {score}.", { score: was }),
    !kept && adjustmentFor(review, hand, scene) !== 0 && [" ", _("Its adjustment stays.")],
    link(kept ? _("Replace it") : _("Keep it"), acting({ kind: "replace", hand: at, saved })),
  );
}

/** A drawn grid, with these cards marked as questions. @type {(drawn: VNode, slots: number[]) => VNode} */
const doubting = (drawn, slots) => ({
  ...drawn,
  children: drawn.children.map((card, slot) =>
    typeof card === "object" && slots.includes(slot)
      ? { ...card, className: `${card.className} doubt`, children: [card.children[0], "?"] }
      : card,
  ),
});

/** @type {(scene: Scene, picture: VNode, hand: SeenHand, slot: number, doubts: number[]) => VNode} */
function cardCheck({ game }, picture, { cards, seat }, slot, doubts) {
  const player = seatOf(game, seat);
  const ask = slot < 0 ? _("Tap a wrong card") : _("Which card is this?");
  return h(
    "main.check.entry",
    { "data-idle": slot < 0, "data-wide": game.tables.columns > 3 },
    h(
      "div.felt",
      {},
      h("div.view", {}, picture),
      h("div.stage", { id: "stage" }, doubting(grid(game.tables, cards, slot), doubts)),
    ),
    h(
      "div.pad",
      {},
      h(
        "div.prompt",
        {},
        player && badge(game, player),
        h("p", { role: "status" }, ask),
        link(_("All hands"), opening(null)),
      ),
      cardKeys(game.tables, [], false),
    ),
  );
}

/** @type {(scene: Scene, picture: VNode, review: Review) => VNode} */
function playerChoice(scene, picture, { hole, hands, alone }) {
  const { game, scorecard } = scene;
  const tap = acting({ kind: "alone", alone: !alone });
  const ticked = { role: "checkbox", "aria-checked": `${!alone}` };
  const dealt = scorecard
    .playing(hole)
    .filter(({ number }) => dealtIn(scene, hole).includes(number));
  const players = dealt.map((seat) => {
    const isIn = handAt(game, { hole, seat: seat.number }) && h("small", {}, _("already in"));
    return person(game, seat, acting({ kind: "name", seat: seat.number }), isIn);
  });
  return h(
    "main.choice.photo",
    {},
    h("div.view", {}, picture),
    h(
      "div.rows",
      {},
      h("h2", { id: "question", tabindex: -1 }, _("Whose hand is this?")),
      hands.length > 1 && h("button.tick", { tap, ...ticked }, _("Rename the others to match")),
      h("div.actions.pair", {}, players),
    ),
    h(
      "div.foot",
      {},
      h(
        "div.onward",
        {},
        quiet(_("Back"), opening(null)),
        quiet(_("Leave it out"), acting({ kind: "name", seat: null })),
      ),
    ),
  );
}
