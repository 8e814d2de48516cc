// Server-drawn pages send the outbox too, and link back to the game when the server is down.

import { HAS_SERVER } from "../edition.js";
import { _ } from "../language.js";
import { watchPython } from "../phone-edition/python.js";
import { waitForPython } from "../phone-edition/waiting.js";
import { readJson } from "../screens/dom.js";
import { unsent } from "../screens/words.js";
import { APP, isGuide, pagePath, readAddress } from "../sync/addresses.js";
import { Games } from "../sync/games.js";
import { keyOf } from "../sync/groups.js";
import { cacheApp } from "../sync/offline.js";
import { Sender, sendOverHttp } from "../sync/sender.js";
import { browserStore } from "../sync/storage.js";
import { TICK_MS } from "../sync/stream.js";
import { cameBack, guardLeaving, reachable, say, sayUnreachable } from "./navigation.js";

// A game that is on the phone is not worth a longer wait for the server.
const GAME_PATIENCE_MS = 800;

const games = new Games(browserStore());
const sender = new Sender(games, sendOverHttp, () => {});

/** @param {GameRef} [ref] */
function appLink(ref) {
  const group = ref && games.groups.get(ref.group);
  return ref && group ? `${APP}#${pagePath(keyOf(group), ref.game)}` : undefined;
}

let shown = "";

async function send() {
  games.store.refresh();
  const before = games.outbox.list().length;
  await sender.run();
  const waiting = games.outbox.list();
  const facts = { changes: unsent(waiting) };
  const where = HAS_SERVER
    ? _("Only on this phone so far: {changes}.", facts)
    : _("Not on this page yet: {changes}.", facts);
  const text = waiting.length ? where : "";
  if (text !== shown) say("waiting", text, appLink(waiting[0]));
  shown = text;
  // The page was drawn without what has just been sent.
  const stale = waiting.length < before && document.body.hasAttribute("data-snapshot");
  if (stale && sender.online) location.reload();
}

guardLeaving(async (path) => {
  const address = readAddress(path);
  const here = address ? games.opensAlone(address) : isGuide(path);
  if (!HAS_SERVER) return here || waitForPython(() => sender.run());
  if (await reachable(here ? GAME_PATIENCE_MS : undefined)) return true;
  if (here) location.assign(`${APP}#${path}`);
  else sayUnreachable(appLink(games.list()[0]));
  return false;
});

/** @type {GroupLink[]} */
const links = readJson("groups");
if (!cameBack()) for (const link of links) games.groups.learn(link);
if (!HAS_SERVER) watchPython(send);
// The kept app must be in the language of the games that it will show.
if (sender.queueOutdated() && HAS_SERVER) cacheApp(readJson("release"));
send();
setInterval(send, TICK_MS);
