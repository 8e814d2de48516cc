// Draws the phone edition's front page. `home/front.html` draws the server's.

import { CARDS, RESULT } from "../entry/places.js";
import { Scorecard } from "../golf/scorecard.js";
import { _, ngettext, sentences } from "../language.js";
import { languageMenu, lettersMenu } from "../preferences.js";
import { h } from "../screens/dom.js";
import { item, named } from "../screens/parts.js";
import { badge } from "../screens/players.js";
import { date, headline, holeName, names } from "../screens/words.js";
import { apiPath, GUIDE, pagePath, ROOT, writeAddress } from "../sync/addresses.js";
import { keyOf } from "../sync/groups.js";
import { FAULTS, progressBar, STILL_PLAYS } from "./waiting.js";

/** @typedef {import("../sync/games.js").Games} Games */

const GAMES_BETWEEN_COPIES = 5;
const MOST_GAMES_SHOWN = 3;
const NEW_GAME = { href: `${ROOT}/new`, "data-new-game": "" };
const PITCH = _("Tap in the cards. It does the rest.");

/** @type {(games: Games, python: PythonStatus, listing: Listing | null, canInstall: boolean) => VNode} */
export function frontScreen(games, python, listing, canInstall) {
  const ids = new Set([
    ...games.list().map((ref) => ref.group),
    ...games.groups.list().map((g) => g.id),
  ]);
  const groups = [...ids].flatMap((id) => games.groups.get(id) ?? []);
  const isNew = !groups.length;
  const fan = [..."GOLF"].map((letter) => h("span.card", {}, letter));
  return h(
    "main.front",
    {},
    h(
      isNew ? "header.hero" : "header.hero.known-here",
      {},
      h("div.fan", { "aria-hidden": "true" }, fan),
      h("h1", {}, _("Golf scorekeeper")),
      isNew && [h("p", {}, PITCH), h("a.button.gold", NEW_GAME, _("New game"))],
    ),
    h(
      "div.menu",
      {},
      h(
        "div.stack",
        {},
        groups.map((group, index) => groupCard(games, group, index === 0)),
      ),
      h(
        "div.list",
        {},
        !isNew &&
          item(NEW_GAME, _("New game, new group"), _("For other people, with their own records")),
        item({ href: GUIDE }, _("How to play"), _("Five pictures, and quick answers")),
        item({ href: `${ROOT}/calculator` }, _("Score one hand"), _("With the referee")),
      ),
      h(
        "div.footer",
        {},
        languageMenu(),
        lettersMenu(),
        h("a.link", { href: `${ROOT}/import` }, _("Import")),
      ),
      // What comes with Python comes last, so that nothing moves under a finger.
      h(
        "div.actions",
        {},
        readiness(python),
        whereGamesAre(canInstall),
        listing && reminders(listing),
      ),
    ),
  );
}

/** @type {(games: Games, group: Group, isLatest: boolean) => VNode} */
function groupCard(games, group, isLatest) {
  const key = keyOf(group);
  const all = {
    href: pagePath(key, null),
    "aria-label": _("All games of {group}", { group: group.name }),
  };
  const shown = currentGames(games, group);
  return h(
    "section.actions",
    {},
    h("div.split", {}, h("h2", {}, named(group.name)), h("a.link", all, _("All games"))),
    shown.map((game, index) =>
      gameCard(game, key, isLatest && !index ? "a.button" : "a.button.quiet"),
    ),
    !shown.length && h("a.button.quiet", { href: `${all.href}/new` }, _("New game")),
  );
}

/** The newest game and any unfinished ones, the last opened first. @type {(games: Games, group: Group) => Game[]} */
function currentGames(games, { id }) {
  const kept = games
    .list()
    .flatMap((ref) => (ref.group === id && games.optimistic(ref)) || [])
    .filter(({ removed }) => !removed);
  const [newest] = [...kept].sort((a, b) => Date.parse(b.started_at) - Date.parse(a.started_at));
  const shown = kept.filter((game) => game === newest || !new Scorecard(game).finished);
  return shown.slice(0, MOST_GAMES_SHOWN);
}

/** @type {(game: Game, key: string, button: string) => Child} */
function gameCard(game, key, button) {
  const scorecard = new Scorecard(game);
  const { finished, hole, players } = scorecard;
  /** @param {Place} place */
  const to = (place) => ({ href: writeAddress({ key, game: game.id, place }) });
  return [
    h(
      "a.banner.game",
      to(finished ? RESULT : CARDS),
      h(
        "b",
        {},
        finished ? headline(scorecard) : _("In play: {hole}", { hole: holeName(game, hole) }),
      ),
      h(
        "span.discs",
        {},
        players.map((seat) => badge(game, seat)),
      ),
      h("span.unseen", {}, names(players)),
      h(
        "small",
        {},
        game.title && [named(game.title), " · "],
        `${date(game.started_at)} · `,
        named(game.tables.title),
      ),
    ),
    finished
      ? h(button, to({ view: "new", cell: null }), _("New game"))
      : h(button, to(CARDS), _("Resume")),
  ];
}

/** @param {PythonStatus} python */
function readiness(python) {
  const { state, fault, share = 0 } = python;
  const text = {
    downloading: _("Downloading the rest, to work with no signal: {percent}%", {
      percent: Math.floor(share * 100),
    }),
    stalled: _("The rest will download when there is a signal. You can keep score now."),
    starting: _("Starting…"),
    ready: _("✓ Everything works with no signal."),
    failed: "",
  }[state];
  return h(
    "div.readiness",
    { id: "readiness", "data-state": state },
    fault ? h("p.error", {}, sentences(FAULTS[fault], STILL_PLAYS)) : h("p", {}, text),
    state === "failed" && h("button.link", { "data-retry": "" }, _("Try again")),
    state === "downloading" && progressBar(python),
  );
}

/** @param {boolean} canInstall */
function whereGamesAre(canInstall) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // Only iOS has this property. Its home screen has storage of its own.
  const advice =
    "standalone" in navigator
      ? _(
          "Safari clears them after a week unused, so tap Share and Add to Home Screen before you play.",
        )
      : _("Put the app on your home screen to keep them safer.");
  return [
    h(
      "p.hint",
      {},
      sentences(_("Your games are kept only in this browser."), !isInstalled && advice),
    ),
    canInstall && h("button.button.quiet", { "data-install": "" }, _("Add to home screen")),
  ];
}

/** @param {Listing} listing */
function reminders({ groups, notices }) {
  const due = groups.filter(({ uncopied }) => uncopied >= GAMES_BETWEEN_COPIES);
  return [
    notices.map((text) => h("div.notice", { role: "status" }, h("p", {}, text))),
    due.map(({ name, key, uncopied }) =>
      h(
        "div.notice",
        {},
        h(
          "p",
          {},
          named(name),
          ": ",
          ngettext("{count} game with no copy.", "{count} games with no copy.", uncopied),
        ),
        h("a.link", { href: `${apiPath(key, null)}/export.json`, download: "" }, _("Save a copy")),
      ),
    ),
  ];
}
