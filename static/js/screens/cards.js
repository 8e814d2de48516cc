// The Cards view while a hole is being entered.

import { HAS_SERVER } from "../edition.js";
import { begun, shownCell } from "../entry/draft.js";
import { seatOf } from "../golf/game.js";
import { _, rich } from "../language.js";
import { h } from "./dom.js";
import {
  draftOnFelt,
  felt,
  handOnFelt,
  keypad,
  photoLink,
  roomForKeys,
  whoseDraft,
} from "./keypad.js";
import { goTo, knockQuestion, link, named } from "./parts.js";
import { appearanceOf, badge } from "./players.js";
import { onward, summary } from "./summary.js";
import { awaited, holeName, holeTitle, number, scoreText, thisHole, working } from "./words.js";

const DEALS = _("deals");

/** @type {(scene: Scene, notice: Child) => ViewParts} */
export function cardsView(scene, notice) {
  const { state, draft, scorecard } = scene;
  const hole = draft?.hole ?? state.hole;
  if (!draft && !scorecard.missing(hole).length) return summary(scene, notice);
  const count = scorecard.players.length;
  const chips = scorecard.standings.map((standing) => chip(scene, standing, hole));
  const props = { id: "players", role: "group", "aria-label": _("Players"), "data-count": count };
  return {
    title: titleOf(scene, hole),
    body: h(
      "main.entry",
      roomForKeys(scene.game),
      h(`div.players${count > 4 ? ".many" : ""}${count > 8 ? ".crowd" : ""}`, props, chips),
      onFelt(scene, notice),
      draft ? keypad(scene, draft) : waiting(scene),
    ),
  };
}

/** @type {(scene: Scene, hole: number) => string} */
function titleOf({ game, scorecard }, hole) {
  const { target } = game.rules;
  const name = holeTitle(game, hole);
  if (hole > scorecard.regularHoles) return name;
  if (!target || game.length)
    return _("{hole} of {last}", { hole: name, last: scorecard.regularHoles });
  const highest = Math.max(...scorecard.standings.map(({ total }) => total));
  return _("{hole} · {highest} of {target}", { hole: name, highest: number(highest), target });
}

/** @type {(scene: Scene, standing: Standing, hole: number) => VNode} */
function chip({ game, scorecard, draft, me }, { seat, total }, hole) {
  const scored = scorecard.hand({ hole, seat: seat.number });
  const deals = scorecard.dealers[hole - 1] === seat;
  const note = scored ? `✓ ${scoreText(scored)}` : deals && DEALS;
  const said = scored ? thisHole(game, scoreText(scored)) : _("no hand yet");
  const label = _("{name}: total {total}", { name: seat.name, total: number(total) });
  return h(
    seat === me ? "button.chip.me" : "button.chip",
    {
      tap: { kind: "seat", seat: seat.number },
      "data-seat": seat.number,
      "data-colour": appearanceOf(game, seat).colour,
      "--to-target": game.rules.target && !game.length ? total / game.rules.target : 0,
      "aria-label": [label, said, deals && DEALS].filter(Boolean).join(", "),
      "aria-current": seat.number === draft?.seat,
      disabled: !scorecard.playing(hole).includes(seat),
    },
    named(appearanceOf(game, seat).short),
    badge(game, seat),
    h("b", { "data-total": seat.number, "--length": number(total).length }, number(total)),
    h(
      scored ? "small.in" : "small",
      { "--length": (scored ? scoreText(scored).length : DEALS.length - 2) + 1 },
      note,
    ),
  );
}

/** @type {(scene: Scene, notice: Child) => VNode} */
function onFelt(scene, notice) {
  const { state, draft, scorecard, game, me } = scene;
  const cell = shownCell(state, scene);
  const scored = cell && scorecard.hand(cell);
  if (cell && scored) {
    const sum = working(scored, game);
    const score = [sum && `${sum} = `, !scored.pending && h("b", {}, number(scored.total))];
    /** @param {VNode} name */
    const says = (name) => [
      ...(scored.hand.sat_out
        ? rich("{name} sits out {score}", { name, score })
        : rich("{name} scores {score}", { name, score })),
      cell.hole !== state.hole && [" ", _("on {hole}", { hole: holeName(game, cell.hole) })],
    ];
    const more = link(_("More"), goTo("cards", cell));
    return felt(notice, handOnFelt(scene, scored), whose(game, cell, says), more);
  }
  if (!draft) return felt(notice, null);
  const owner = whose(game, draft, (name) => whoseDraft(draft, name), ".entering");
  const isLoose = game.tables.kind === "loose";
  const unsaved = isLoose ? _("Saved with Done") : _("Saved once it is whole");
  if (state.edit) return felt(notice, draftOnFelt(scene, draft), owner, h("span", {}, unsaved));
  const first = !game.hands.length && !begun(draft);
  const invite =
    first && !me && HAS_SERVER && h("a.link", { href: `${scene.path}/invite` }, _("Invite phones"));
  const hint = first && draft.typed === null && (isLoose ? _("Any order") : _("Top row first"));
  return felt(notice, draftOnFelt(scene, draft), owner, hint && h("span", {}, hint), invite);
}

/** Whose cards are on the felt. @type {(game: Game, cell: Cell, says: (name: VNode) => Child[], classes?: string) => VNode} */
function whose(game, cell, says, classes = "") {
  const seat = /** @type {Seat} */ (seatOf(game, cell.seat));
  const name = named(appearanceOf(game, seat).short);
  // Only the name gives way where there is no room.
  const words = says(name);
  const [before, after] = [
    words.slice(0, words.indexOf(name)),
    words.slice(words.indexOf(name) + 1),
  ];
  return h(
    `span.owner${classes}`,
    {},
    badge(game, seat),
    h("span", {}, before),
    name,
    h("span", {}, after),
  );
}

/** A player's own phone, once their hand is in. @param {Scene} scene */
function waiting(scene) {
  const { state, scorecard, online } = scene;
  const missing = awaited(scorecard.missing(state.hole));
  return h(
    "div.waiting.pad",
    {},
    h(
      "div.pause",
      { tabindex: 0 },
      h(
        "p",
        {},
        h("b", {}, _("Waiting for {who}.", { who: missing }), " "),
        _("Tap a name to enter it here."),
      ),
      scorecard.needsKnocker(state.hole) && knockQuestion(scene, state.hole),
      photoLink(scene, _("Take a photo of their hands")),
      link(_("Enter everyone’s hands here"), { kind: "claim", seat: 0 }),
    ),
    onward(scene, online),
  );
}
