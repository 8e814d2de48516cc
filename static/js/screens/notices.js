// Notices, shown one at a time, and the sync status in the header.

import { HAS_SERVER } from "../edition.js";
import { begun, draftAt, editing } from "../entry/draft.js";
import { winnersOf } from "../entry/fixes.js";
import { upTo } from "../golf/game.js";
import { impossibleCards } from "../golf/impossible.js";
import { _, ngettext, pgettext, sentences } from "../language.js";
import { laterGame } from "../sync/groups.js";
import { h } from "./dom.js";
import { posting } from "./menu.js";
import { asking, doing, goTo, link } from "./parts.js";
import {
  awaited,
  headline,
  holeName,
  nameOf,
  names,
  number,
  scoreText,
  unsent,
  whoKnocked,
} from "./words.js";

export const GONE = HAS_SERVER
  ? _("This link no longer works: it was replaced, or the server has no such game.")
  : _("This game is not in this browser’s records. A link opens only where its game was played.");
export const NEEDS_SERVER = _("That page needs the server, which is out of reach.");

/** @type {(text: Child, action?: Child) => VNode} */
export const notice = (text, action) => h("div.notice", {}, h("p", {}, text), action);

/** Whether everything is saved, in a word or two. @param {Scene} scene */
export function status(scene) {
  const { state, game, waiting, held, sending, online, gone, canEdit } = scene;
  if (scene.photo || editing(state, scene))
    return h("p.status", { id: "status" }, _("not saved yet"));
  // With no server, a command is saved as soon as it is in the outbox.
  const isSafe = !HAS_SERVER && !gone && !held.length && !(scene.atRisk && waiting.length);
  if (isSafe) return h("p.status", { id: "status" }, _("saved ✓"));
  if (!waiting.length) {
    return h(
      "p.status",
      { id: "status" },
      gone ? _("no link") : !online ? _("offline") : canEdit ? _("saved ✓") : _("live"),
    );
  }
  const where = game.revision
    ? _("{changes} on this phone", { changes: unsent(waiting) })
    : _("only on this phone");
  const text = !HAS_SERVER
    ? _("not saved yet")
    : !online
      ? [_("offline"), where].join(" · ")
      : gone || held.length || !sending
        ? where
        : _("saving…");
  return h("button.status", { id: "status", tap: asking({ kind: "unsent" }) }, text);
}

/** The most urgent notice. @param {Scene} scene */
export function topNotice(scene) {
  const { state, game, waiting, held, elsewhere, canEdit, atRisk, gone } = scene;
  const explain = link(_("What to do"), asking({ kind: "unsent" }));
  const stuck = elsewhere.find((other) => other.waiting.refusal);
  if (state.news && !(state.news.kind === "ended" && held.length)) return news(scene, state.news);
  if (gone)
    return waiting.length
      ? notice(GONE, explain)
      : notice(GONE, link(_("Forget it"), asking({ kind: "forget" })));
  if (held.length) {
    const see = link(_("See why"), asking({ kind: "held", id: held[0].id }));
    const { kind } = held[0].command;
    if (kind === "start")
      return notice(
        HAS_SERVER ? _("This game is only on this phone.") : _("This game is not in the records."),
        see,
      );
    return notice(kind === "hand" ? _("A hand was not saved.") : _("A change was not saved."), see);
  }
  if (atRisk && canEdit)
    return notice(_("This browser’s storage is full or blocked. Keep the page open."), explain);
  if (scene.storeFault && waiting.length)
    return notice(_("This phone’s storage is full or blocked."), explain);
  if (game.removed)
    return notice(
      _("This game was removed."),
      canEdit && posting(`${scene.path}/restore`, _("Restore"), ".link"),
    );
  if (stuck)
    return notice(
      _("Something in another game was not saved."),
      h("a.link", { href: stuck.href }, _("See it")),
    );
  const { cell, view } = state.place;
  return cell || view === "new" || view === "rules" ? null : aboutTheGame(scene);
}

/** What is missing or doubtful, each with its remedy. @param {Scene} scene */
function aboutTheGame(scene) {
  const { state, scorecard, game, canEdit, me, online, next, bootstrap } = scene;
  const { view } = state.place;
  const onCards = view === "cards";
  const leaver = onCards && canEdit && hasLeft(scene);
  if (leaver) {
    const text = _("{name} left after {hole}.", {
      name: leaver.name,
      hole: holeName(game, leaver.last_hole ?? 0),
    });
    return notice(
      text,
      h("a.link", { href: `${scene.path}/players/${leaver.number}` }, _("Come back")),
    );
  }
  // An offline phone cannot know which hands the others have entered.
  const earlier = onCards ? (me && !online ? [] : upTo(state.hole - 1)) : scorecard.skipped;
  const gap = !state.edit && earlier.find((hole) => scorecard.missing(hole).length);
  if (gap) {
    const missing = scorecard.missing(gap);
    const enter = link(_("Enter it"), goTo(view, { hole: gap, seat: missing[0].number }));
    return notice(
      _("{hole:capital} is missing {who}.", { hole: holeName(game, gap), who: awaited(missing) }),
      canEdit && enter,
    );
  }
  const unasked = scorecard.provisional.find((hole) => !onCards || hole < state.hole);
  if (unasked) {
    const answer = link(whoKnocked(game), asking({ kind: "knock", hole: unasked }));
    return notice(
      _("{hole:capital} is provisional.", { hole: holeName(game, unasked) }),
      canEdit && answer,
    );
  }
  const later = scorecard.finished && next && laterGame(bootstrap, game);
  const onward = (later !== next?.id && later) || (onCards && next?.game?.id);
  if (onward)
    return notice(
      _("Another game has begun."),
      link(_("Go to it"), doing({ kind: "switch", game: onward })),
    );
  const [warning] =
    view === "game" ? [] : impossibleCards(scorecard, onCards ? state.hole : scorecard.entered);
  return warning && tooManyCards(scene, warning);
}

/** Someone who has left, and whose phone this is or whose half-entered cards it holds. @param {Scene} scene */
function hasLeft({ state, scorecard, me }) {
  return scorecard.players.find(({ number, last_hole }) => {
    if (!last_hole || scorecard.finished) return false;
    const hasCards = begun(draftAt(state, { hole: state.hole, seat: number }));
    return state.hole > last_hole && (hasCards || number === me?.number);
  });
}

/**
 * A warning that is one line until it is tapped.
 * @type {(scene: Scene, warning: import("../golf/impossible.js").Impossible) => VNode}
 */
function tooManyCards({ game, state, canEdit }, { hole, card, count, decks, needed, holders }) {
  const { plural, copies } = game.tables.cards[card];
  const facts = {
    hole: holeName(game, hole),
    found: count,
    cards: plural,
    most: decks * copies,
    owners: holders.map(({ seat, count }) =>
      _("{name} has {held}", { name: seat.name, held: count }),
    ),
  };
  const text = state.unfolded
    ? ngettext(
        "{hole:capital} has {found:words} {cards}, more than the {most:words} in one deck: {owners}.",
        "{hole:capital} has {found:words} {cards}, more than the {most:words} in {count:words} decks: {owners}.",
        decks,
        facts,
      )
    : _("{hole:capital} has {found:words} {cards}…", facts);
  const props = { "aria-expanded": `${state.unfolded}` };
  return h(
    "div.notice",
    {},
    h("button.text", { tap: { kind: "toggle", name: "unfolded" }, ...props }, text),
    canEdit &&
      needed &&
      link(ngettext("We use one deck", "We use {count:words} decks", needed), {
        kind: "decks",
        decks: needed,
      }),
  );
}

/** @type {(scene: Scene, news: News) => VNode} */
function news(scene, news) {
  const undo = "undo" in news && news.undo.length > 0 && link(_("Undo"), { kind: "undo" });
  const handOver =
    news.kind === "kept" &&
    link(_("It’s {name}’s", { name: nameOf(scene.game, scene.state.seat) }), {
      kind: "hand-over",
      cell: news.draft,
    });
  const again =
    "cleared" in news && news.cleared > 0 && _("With no kamikaze, enter the other hands.");
  return notice([newsText(scene, news), again && `. ${again}`], undo || handOver);
}

/** @type {(scene: Scene, news: News) => string} */
export function newsText(scene, news) {
  const { game, scorecard } = scene;
  /** @param {Cell} cell */
  const whose = ({ hole, seat }) =>
    _("{name}, {hole}", { name: nameOf(game, seat), hole: holeName(game, hole) });
  switch (news.kind) {
    case "fixed": {
      const now = scorecard.hand(news.cell);
      const score = now ? scoreText(now) : pgettext("a hand", "cleared");
      const change = _("{hand}: {old} → {new}", {
        hand: whose(news.cell),
        old: number(news.before),
        new: score,
      });
      const sameWinners = !scorecard.finished || `${winnersOf(scene)}` === `${news.winners}`;
      return sameWinners
        ? change
        : _("{change}. The winner changed: {result}.", { change, result: headline(scorecard) });
    }
    case "moved":
      return scorecard.hand(news.from)
        ? _("{hand}: swapped with {other}", { hand: whose(news.from), other: whose(news.to) })
        : _("Moved to {hand}", { hand: whose(news.to) });
    case "ended":
      return _("The game ended after {hole}.", { hole: holeName(game, scorecard.regularHoles) });
    case "playoff":
      return _("{names} play off.", { names: names(scorecard.playing(scorecard.lastHole)) });
    case "kept":
      return _("{name}’s cards are kept for later.", { name: nameOf(game, news.draft.seat) });
    case "unchanged":
      return _("{hand} is left as it was.", { hand: whose(news.cell) });
    case "dropped":
      return _("The hand begun for {hand} no longer fits the game.", { hand: whose(news.cell) });
    case "sat-out":
      return _("{name} sits out {hole}.", {
        name: nameOf(game, news.cell.seat),
        hole: holeName(game, news.cell.hole),
      });
    case "no-cards":
      return _("{name} has no cards.", { name: nameOf(game, news.cell.seat) });
    case "kamikaze":
      return _("Kamikaze! Everyone else scores {points}.", { points: game.rules.kamikaze?.others });
    case "said":
      return news.text;
    case "undone":
      return _("Undone.");
    case "needs-server":
      return sentences(NEEDS_SERVER, _("Play goes on here."));
    case "copied":
      return _("The result is copied.");
    case "not-copied":
      return _("This browser would not copy the result.");
  }
}
