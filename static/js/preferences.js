// A phone's own choices: its language, and the letters on its jacks, queens and kings.

import { HAS_SERVER } from "./edition.js";
import { _, capital, LANGUAGE, once, WORDING } from "./language.js";
import { reachable } from "./pages/navigation.js";
import { h } from "./screens/dom.js";
import { ROOT } from "./sync/addresses.js";
import { browserStore, languageChannel } from "./sync/storage.js";

const SETTING = "2:letters";
const LETTERS = ["JQK", "BDK", "VDR"];

const store = browserStore();

/** The server draws cards too, so it gets the choice in a cookie. */
function useChosenLetters() {
  const chosen = /** @type {string | null} */ (store.get(SETTING));
  if (!chosen || !LETTERS.includes(chosen)) return;
  WORDING.letters = chosen;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is not there on plain HTTP
  document.cookie = `letters=${chosen}; path=${ROOT}/; max-age=31536000; samesite=lax`;
}

/** Whoever is sent this address, or comes back to it, should keep their own language. */
function dropLanguageFromAddress() {
  const url = new URL(location.href);
  if (!url.searchParams.has("lang")) return;
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
  languageChannel().postMessage(LANGUAGE);
}

/** Opens this page again in that language, if it can. @param {string} language */
async function switchTo(language) {
  const url = new URL(location.href);
  url.searchParams.set("lang", language);
  if (HAS_SERVER && !(await reachable())) return false;
  // A reload keeps the history's state, where New game has its choices.
  history.replaceState(history.state, "", url);
  location.reload();
  return true;
}

/** Tabs share their games, whose rules are worded in one language. */
export function followOtherTabs() {
  languageChannel().onmessage = ({ data }) => data !== LANGUAGE && switchTo(data);
}

/** @type {(onLetters: () => void, onUnreachable: () => void) => void} */
export function watchPreferences(onLetters, onUnreachable) {
  useChosenLetters();
  dropLanguageFromAddress();
  // Another tab, or a page that Back has left, may have chosen.
  for (const event of ["storage", "pageshow"]) {
    addEventListener(event, () => {
      const before = WORDING.letters;
      store.refresh();
      useChosenLetters();
      if (WORDING.letters !== before) onLetters();
    });
  }
  addEventListener("change", async ({ target }) => {
    const menu = /** @type {HTMLSelectElement} */ (target);
    if (menu.id === "card-letters") {
      store.set(SETTING, menu.value);
      useChosenLetters();
      onLetters();
    }
    if (menu.id !== "language" || (await switchTo(menu.value))) return;
    menu.value = LANGUAGE;
    onUnreachable();
  });
}

/** Each language is named in its own words, for someone who cannot read this one. */
const languageOptions = once(() =>
  WORDING.languages.map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return h("option", { value: code, lang: code, selected: code === LANGUAGE }, capital(name));
  }),
);

export const languageMenu = () =>
  h("select", { id: "language", "aria-label": _("Language") }, languageOptions());

export const lettersMenu = () =>
  h(
    "select",
    { id: "card-letters", "aria-label": _("Letters on the cards") },
    LETTERS.map((value) =>
      h("option", { value, selected: value === WORDING.letters }, [...value].join(" ")),
    ),
  );
