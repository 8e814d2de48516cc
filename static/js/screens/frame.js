// The whole page: the header, the current view, the tabs and any question.

import { HAS_SERVER } from "../edition.js";
import { activeDraft, shownCell } from "../entry/draft.js";
import { CARDS } from "../entry/places.js";
import { _, pgettext, sentences } from "../language.js";
import { newGameView } from "../new-game/screen.js";
import { FRONT, pagePath, ROOT, writeAddress } from "../sync/addresses.js";
import { keyOf } from "../sync/groups.js";
import { sameGame } from "../sync/outbox.js";
import { cardsView } from "./cards.js";
import { h } from "./dom.js";
import { handView } from "./hand.js";
import { menuView } from "./menu.js";
import { GONE, newsText, status, topNotice } from "./notices.js";
import { leadingTo } from "./parts.js";
import { dialog } from "./questions.js";
import { rulesView } from "./rules.js";
import { scorecardView } from "./scorecard.js";
import { boastsOf, holeHeadline } from "./story.js";
import { date, headline, nameOf, number, unsent } from "./words.js";

/** @typedef {import("../phone.js").Phone} Phone */

const VIEWS = {
  cards: cardsView,
  scorecard: scorecardView,
  rules: rulesView,
  game: menuView,
  new: menuView,
};

/** @type {(games: import("../sync/games.js").Games, ref: GameRef) => string} */
function linkTo({ groups }, { group, game }) {
  const known = groups.get(group);
  return writeAddress({ key: known ? keyOf(known) : "", game, place: CARDS });
}

/** null until the phone has the game. @type {(phone: Phone) => Scene | null} */
export function sceneOf({ open, address, games, sender, newGame }) {
  if (!open || !address) return null;
  const { ref, state, context } = open;
  const all = context.canEdit ? games.outbox.list() : [];
  return {
    ...context,
    state,
    draft: activeDraft(state, context),
    key: address.key,
    path: pagePath(address.key, ref.game),
    online: sender.online,
    gone: sender.isGone(address),
    atRisk: games.store.atRisk,
    waiting: all.filter((one) => sameGame(one, ref)),
    elsewhere: all.flatMap((waiting) =>
      sameGame(waiting, ref) ? [] : { waiting, href: linkTo(games, waiting) },
    ),
    bootstrap: sender.bootstrap?.group.id === ref.group ? sender.bootstrap : null,
    newGame: newGame.form,
  };
}

/** @type {(scene: Scene) => Child[]} */
export function gamePage(scene) {
  const { question } = scene.state;
  const { title, body } = view(scene, topNotice(scene));
  return [
    h(
      "div.frame",
      { inert: Boolean(question), "data-watching": !scene.canEdit },
      h(
        "header.bar",
        {},
        h("h1", {}, title),
        status(scene),
        h("p.unseen", { role: "status" }, spoken(scene)),
      ),
      body,
      tabs(scene),
    ),
    question && dialog(scene, question),
  ];
}

/** @type {(scene: Scene, notice: Child) => ViewParts} */
function view(scene, notice) {
  const { place } = scene.state;
  if (scene.photo) return scene.photo;
  if (place.cell) return handView(scene, notice, place.cell);
  if (scene.newGame) return newGameView(scene.newGame, scene.path, notice);
  return VIEWS[place.view](scene, notice);
}

/** @param {Scene} scene */
function tabs(scene) {
  const { view } = scene.state.place;
  /** @type {(name: string, to: View) => VNode} */
  const tab = (name, to) => {
    const current = to === (view === "new" ? "game" : view);
    return h(
      "a",
      { ...leadingTo(scene, to), "data-tab": to, "aria-current": current && "page" },
      name,
    );
  };
  return h(
    "nav.tabs",
    { "aria-label": _("Game") },
    scene.canEdit && tab(_("Cards"), "cards"),
    tab(pgettext("a tab", "Scorecard"), "scorecard"),
    tab(_("Rules"), "rules"),
    tab(_("Game"), "game"),
  );
}

/** What a screen reader is told. @param {Scene} scene */
function spoken(scene) {
  const { state, scorecard, game } = scene;
  if (state.news) return newsText(scene, state.news);
  const cell = state.place.view === "cards" && shownCell(state, scene);
  const scored = cell && scorecard.hand(cell);
  const isIn =
    state.place.view === "cards" && !scene.draft && !scorecard.missing(state.hole).length;
  if (isIn) return holeHeadline(scorecard, state.hole);
  if (cell && scored) return `${nameOf(game, cell.seat)}: ${number(scored.total)}.`;
  if (state.place.view !== "scorecard") return false;
  return [headline(scorecard), ...boastsOf(scene).map(({ title }) => title)].join(". ");
}

/** The page when no game is open. @param {Phone} phone */
export function emptyPage(phone) {
  const { form } = phone.newGame;
  if (!form) return noGame(phone);
  const path = pagePath(phone.address?.key ?? "", null);
  const { title, body } = newGameView(form, path);
  const cancel = h("a.link", { href: path === ROOT ? FRONT : path }, _("Cancel"));
  return h("div.frame", {}, h("header.bar", {}, h("h1", {}, title), cancel), body);
}

/** Why there is no game to show, and the games that there are. @param {Phone} phone */
function noGame({ address, games, sender }) {
  const gone = address && sender.isGone(address);
  const hasNoGames = address && !address.game && sender.bootstrap && !sender.bootstrap.latest;
  if (address && !gone && !hasNoGames && sender.online)
    return h("main.menu", {}, h("h1", {}, _("Opening the game…")));
  const offline = _("This game is not on this phone yet, and the server is out of reach.");
  const why = gone
    ? sentences(GONE, HAS_SERVER && _("It may also have been cut short. Ask for a new one."))
    : offline;
  const items = games.list().flatMap((ref) => {
    const [game, waiting] = [games.stored(ref), games.outbox.list(ref)];
    const note = waiting.length > 0 && [
      " · ",
      _("only on this phone: {changes}", { changes: unsent(waiting) }),
    ];
    const name = h("b", {}, games.groups.get(ref.group)?.name);
    return game
      ? h("a.item", { href: linkTo(games, ref) }, name, h("small", {}, date(game.started_at), note))
      : [];
  });
  return h(
    "main.menu",
    {},
    h("header", {}, h("h1", {}, _("Golf scorekeeper"))),
    h("p", {}, address && !hasNoGames ? why : _("No game is open on this phone.")),
    items.length > 0 && h("div.list", {}, items),
    !address && h("a.button", { href: `${ROOT}/new`, "data-new-game": "" }, _("New game")),
    h(
      address ? "a.button" : "a.button.quiet",
      { href: address && hasNoGames ? pagePath(address.key, null) : FRONT },
      _("Front page"),
    ),
  );
}
