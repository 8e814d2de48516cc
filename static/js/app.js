// The page that keeps score: it joins the phone to the browser's screen, address bar and network.

import { Camera } from "./camera.js";
import { HAS_SERVER } from "./edition.js";
import { carryOut } from "./effects.js";
import { Guide } from "./guide.js";
import { startKioskMode } from "./kiosk.js";
import { WORDING } from "./language.js";
import { handedBack } from "./new-game/form.js";
import { enterGoesToNextName, showChosenTile, showFault } from "./new-game/page.js";
import {
  cameBack,
  guardLeaving,
  reachable,
  sayUnreachable,
  shieldArrival,
} from "./pages/navigation.js";
import { Phone } from "./phone.js";
import { Front } from "./phone-edition/front.js";
import { ask, python, watchPython } from "./phone-edition/python.js";
import { waitForPython } from "./phone-edition/waiting.js";
import { followOtherTabs, watchPreferences } from "./preferences.js";
import { byId, readJson, render } from "./screens/dom.js";
import { emptyPage, gamePage, sceneOf } from "./screens/frame.js";
import { listenToLessons } from "./screens/how-to-play.js";
import { listen } from "./screens/input.js";
import { rememberScrolling, restoreScrolling } from "./screens/scrolling.js";
import { shieldAll } from "./screens/shield.js";
import {
  APP,
  apiPath,
  isGuide,
  pagePath,
  ROOT,
  readAddress,
  writeAddress,
} from "./sync/addresses.js";
import { askServerToForget } from "./sync/forgetting.js";
import { Games } from "./sync/games.js";
import { cacheApp, persistStorage } from "./sync/offline.js";
import { sendOverHttp } from "./sync/sender.js";
import { browserStore } from "./sync/storage.js";
import { Stream, TICK_MS } from "./sync/stream.js";
import { Voice } from "./voice.js";

// `afterDrawing` waits this long, so that a slow phone draws the tap first.
const CHORES_MS = 50;

const games = new Games(browserStore());
/** The server embeds the game in its own page. @type {{group?: GroupLink, game?: Game, bootstrap?: Bootstrap, choices?: Choices, guide?: RuleSet}} */
const embedded = readJson("boot");
const { presets } = WORDING;
const phone = new Phone(games, sendOverHttp, presets);
const guide = new Guide(games, presets.concat(embedded.guide ?? []));
const voice = new Voice(games.store, () => draw());
const { sender } = phone;
const camera = new Camera(phone);
const front = HAS_SERVER ? null : new Front(phone);
const stream = new Stream((revision) => {
  phone.fetchGame(revision);
  sender.run();
});

/** The path in the address bar, or null when the next one should replace it. @type {string | null} */
let shownPath = null;
/** What was last drawn. If it changes with no tap, taps are blocked for a moment. */
let shown = { screen: "", subject: "" };
let tapping = false;
let chores = 0;

function draw() {
  const scene = camera.addTo(sceneOf(phone));
  const page = scene
    ? gamePage({ ...scene, storeFault: python.fault === "store", readsAloud: voice.isOn })
    : [(!phone.address && guide.screen) || (front?.screen ?? emptyPage(phone))];
  render(byId("app"), page);
  const before = shown;
  const { place, question } = scene?.state ?? {};
  const draft = scene?.draft;
  // Boasts arrive late, and move the buttons.
  const records = place?.view === "scorecard" && !place.cell ? scene?.records : null;
  const boasts = [records?.boasts.length ?? 0, records?.plays_on ?? false];
  const pad = scene?.photo?.screen ?? (draft && draft.typed === null);
  shown = {
    screen: JSON.stringify([scene?.game.id, place, question?.kind, pad]),
    subject: JSON.stringify([draft?.hole, draft?.seat, page[1], boasts]),
  };
  const changed = shown.screen !== before.screen;
  if (!tapping && shownPath && (changed || shown.subject !== before.subject)) shieldAll();
  if (changed) byId("question")?.focus();
  if (changed) restoreScrolling(scene?.game.id);
  showAddress();
  if (!chores) chores = setTimeout(afterDrawing, CHORES_MS);
}

function showAddress() {
  const path = (phone.open || phone.newGame.form) && phone.address && writeAddress(phone.address);
  if (!path || path === shownPath) return;
  // A static host has only the front page, and a hard reload goes to the host.
  const url = location.pathname === APP || !HAS_SERVER ? `${APP}#${path}` : path;
  keepForm();
  history[shownPath ? "pushState" : "replaceState"](historyState(path), "", url);
  if (shownPath) document.querySelector("#flashed")?.remove();
  shownPath = path;
}

/** New game's choices live in its history entry, so that Back and a reload find them. @param {string} path */
const historyState = (path) =>
  readAddress(path)?.place.view === "new" ? { choices: phone.newGame.choices } : {};

/** Not on each letter typed: Safari limits how often a page may change its history. */
function keepForm() {
  const state = historyState(shownPath ?? "");
  if (state.choices) history.replaceState(state, "");
}

let inView = "";

function afterDrawing() {
  chores = 0;
  const { open, address } = phone;
  // A failed request redraws, so retrying here while offline would loop. `tick` retries instead.
  if (sender.online) sender.run();
  if (HAS_SERVER) followServer();
  else if (open) persistStorage();
  document.title = `${document.querySelector("h1")?.textContent} · Golf`;
  if (!open || !address) return;
  voice.follow(open.context);
  // A TV is never touched, so the hole in play comes into view by itself. So does the next player.
  const { finished, hole } = open.context.scorecard;
  const current = `${shown.screen} ${open.state.seat} ${hole}`;
  // On a player's phone the headline matters more, unless the hole is far below it.
  const staysAtTop =
    open.context.canEdit && open.state.place.view === "scorecard" && (finished || hole < 10);
  if (current === inView) return;
  inView = current;
  if (staysAtTop) return;
  document
    .querySelector("main :is(.chip, tr)[aria-current]")
    ?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function followServer() {
  const { open, address } = phone;
  stream.follow(
    open?.context.game.revision && address ? `${apiPath(address.key, open.ref.game)}/events` : null,
  );
  if (sender.bootstrap) cacheApp(sender.bootstrap.release);
  if (!sender.online && games.outbox.list().length) persistStorage();
  const manifest = open && address && `${pagePath(address.key, null)}/manifest.webmanifest`;
  if (manifest && byId("manifest").getAttribute("href") !== manifest)
    byId("manifest").setAttribute("href", manifest);
}

/** @type {Parameters<typeof listen>[0]} */
function onEvent(event) {
  const { screen } = shown;
  tapping = true;
  if (!phone.address && guide.screen) teach(event);
  else if (!camera.handle(event)) phone.dispatch(event);
  tapping = false;
  if (event.kind === "choose") keepForm();
  if (event.kind === "start") showFault();
  return shown.screen !== screen;
}

/** @param {PhoneEvent} event */
function teach(event) {
  guide.handle(event);
  document.querySelector(".lessons")?.scrollTo(0, 0);
  const isCached = location.pathname === APP || !HAS_SERVER;
  history.replaceState(null, "", isCached ? `${APP}#${guide.path}` : guide.path);
  draw();
}

/**
 * Go where the address bar says, unless Back is bringing back a forgotten group.
 * @param {boolean} byHistory
 * @param {Choices} [choices] For New game, unless its history entry has some.
 */
function visit(byHistory, choices) {
  const { pathname, search, hash } = location;
  const isCached = pathname === APP || pathname === `${APP}index.html`;
  const path = isCached ? hash.slice(1) : pathname + search;
  const address = readAddress(path);
  shownPath = null;
  guide.open(null);
  if (front && isCached && !opensHere(path)) {
    front.open(path);
    shownPath = APP;
    return;
  }
  if (isGuide(path)) {
    guide.open(path);
    return phone.close();
  }
  const forgotten =
    byHistory &&
    address?.key &&
    games.forgotten().length > 0 &&
    !games.groups.openedBy(address.key);
  if (forgotten) {
    history.replaceState(null, "", APP);
    // Fetching this page has just put the group's key back in the session cookie.
    askServerToForget(games.forgotten());
  }
  const kept = history.state?.choices ?? choices;
  // Back may pass the form that Start was tapped on, and find it as it was before House rules.
  if (kept && byHistory && !address?.key) kept.started ??= games.list()[0];
  phone.visit(forgotten ? null : address, kept);
}

function showLetters() {
  draw();
  // This tells Python, which draws cards too.
  if (!HAS_SERVER) ask();
}

/** Another tab may have changed what is stored. */
function wake() {
  games.store.refresh();
  if (!document.hidden) phone.refresh();
}

/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** Only secure pages have a wake lock. Hiding the page loses it, and WebKit grants it only on a tap. */
async function stayAwake() {
  if (document.hidden || (wakeLock && !wakeLock.released)) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

/** A link to another game opens here. Any other page needs the server, so the outbox is sent first. @param {string} path */
async function mayLeave(path) {
  if (isGuide(path) && opensHere(path)) {
    location.assign(`${APP}#${path}`);
    return false;
  }
  if (opensHere(path)) {
    phone.visit(readAddress(path));
    return false;
  }
  if (!HAS_SERVER && !(await waitForPython(() => sender.run()))) return false;
  if (sender.online) await sender.run();
  if ((sender.online || !HAS_SERVER) && isUnsent(path)) {
    explainUnsent();
    return false;
  }
  if (!HAS_SERVER) return true;
  if (sender.online && (await reachable())) {
    // Back then finds the page in the cache, even if the server has gone by then.
    if (shownPath && !path.startsWith(`${ROOT}/api/`))
      history.replaceState(historyState(shownPath), "", `${APP}#${shownPath}`);
    return true;
  }
  needsServer();
  return false;
}

/** The phone edition leaves to Python a game that the phone has no copy of, and rules to be compiled. @param {string} path */
function opensHere(path) {
  if (isGuide(path)) return guide.has(path);
  const address = readAddress(path);
  if (HAS_SERVER) return Boolean(address?.game || address?.place.view === "new");
  return Boolean(address && games.opensAlone(address) && !/[?&]rules=/.test(path));
}

/** Whether the page is about a game or a group that the server does not have. @param {string} path */
function isUnsent(path) {
  const { open, address } = phone;
  if (!open || !address) return false;
  if (games.isGroupUnsent(open.ref.group)) return path.includes(address.key);
  return open.context.game.revision === 0 && path.includes(open.ref.game);
}

function explainUnsent() {
  const [held] = phone.open?.context.held ?? [];
  phone.dispatch({
    kind: "ask",
    question: held ? { kind: "held", id: held.id } : { kind: "unsent" },
  });
}

function needsServer() {
  if (phone.newGame.form) {
    phone.newGame.choose({ unreachable: true });
    showFault();
  } else if (phone.open) phone.dispatch({ kind: "tell", news: { kind: "needs-server" } });
  else sayUnreachable();
}

function boot() {
  const { group, game, bootstrap, choices = {} } = embedded;
  if (cameBack()) document.querySelector("#flashed")?.remove();
  else if (group) {
    games.groups.learn(group);
    if (game) games.receive(group.id, game);
    if (bootstrap) sender.receiveBootstrap(bootstrap);
  }
  if (!games.store.checkRoom()) {
    games.prune(1);
    games.store.checkRoom();
  }
  // The service worker comes here in place of a page that it could not fetch.
  const standIn = location.hash === "#unreachable";
  const isHandedBack = new URLSearchParams(location.search).has("rules");
  visit(cameBack(), handedBack(choices));
  if (phone.newGame.form) shieldArrival();
  if (isHandedBack) showChosenTile();
  if (game && !cameBack()) phone.fetchGame(game.revision);
  if (standIn) needsServer();
  if (!HAS_SERVER) watchPython(() => phone.refresh());
  sender.queueOutdated();
  stayAwake();
}

/** Retry the outbox, and poll for the seats that other phones claim, which no stream reports. */
function tick() {
  if (phone.address && phone.open?.state.question?.kind === "who")
    sender.queueBootstrap(phone.address);
  sender.run();
}

phone.onChange = draw;
phone.onEffect = (effect) =>
  effect.kind === "read-aloud" ? voice.toggle() : carryOut(phone, effect);
watchPreferences(showLetters, needsServer);
followOtherTabs();
startKioskMode(phone);
listen(onEvent);
enterGoesToNextName();
rememberScrolling();
listenToLessons();
for (const event of ["change", "visibilitychange", "beforeunload"])
  addEventListener(event, keepForm);
guardLeaving(mayLeave);
setInterval(tick, TICK_MS);
// A new address typed after the "#" comes this way too, but has no state.
addEventListener("popstate", ({ state }) => visit(Boolean(state)));
addEventListener("pageshow", ({ persisted }) => persisted && visit(true));
for (const event of ["visibilitychange", "click"]) addEventListener(event, stayAwake);
for (const event of ["storage", "visibilitychange", "pageshow"]) addEventListener(event, wake);
addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && onEvent({ kind: "ask", question: null }),
);
addEventListener("beforeunload", (event) => {
  if (games.store.losing && games.outbox.list().length) event.preventDefault();
});
boot();
