// A static host has one page for everyone, so this chooses its language and then starts the app.

import { browserStore, languageChannel } from "../sync/storage.js";

const SETTING = "2:language";
const ASKED = /([?&])lang=([\w-]*)&?/;

const offered = document.querySelector("meta[name=phone-edition]")?.getAttribute("content") ?? "";

/** @param {unknown[]} tags */
const known = (...tags) =>
  tags
    .map((tag) => `${tag}`.toLowerCase().split(/[-_]/)[0])
    .find((code) => offered.split(" ").includes(code));

const store = browserStore();
// It may be in the address of the page that follows the "#".
const asked = known(location.href.match(ASKED)?.[2]);
if (asked) {
  store.set(SETTING, asked);
  languageChannel().postMessage(asked);
}
const address = location.href.replace(ASKED, "$1").replace(/[?&](?=#|$)/, "");
history.replaceState(history.state, "", address);

const language = known(store.get(SETTING), ...navigator.languages) ?? "en";
document.documentElement.lang = language;
for (const script of [`languages/${language}.js`, "app.js"])
  await import(new URL(script, import.meta.url).href);
