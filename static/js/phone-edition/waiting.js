// What a page that needs Python shows until Python is ready, or if it never will be.

import { _, sentences } from "../language.js";
import { download } from "../pages/navigation.js";
import { h, render } from "../screens/dom.js";
import { shieldAll } from "../screens/shield.js";
import { ROOT } from "../sync/addresses.js";
import { ask, onReport, python } from "./python.js";

// A short wait needs no dialog.
const UNNOTICED_MS = 300;

export const FAULTS = {
  browser: _("This browser cannot keep the app. It may be too old, or in private mode."),
  store: _("This phone’s storage is full or blocked."),
  python: _("The rest of the app cannot start on this phone."),
};
export const STILL_PLAYS = _("Games still play, and Game → More saves them as a file.");

/** @param {PythonStatus} status */
export const progressBar = ({ share }) =>
  share === undefined
    ? h("progress.endless", { "aria-label": _("Starting") })
    : h("progress", { value: share, "aria-label": _("Downloaded") });

/** @type {(label: string, name: string) => VNode} */
const choice = (label, name) => h("button.button.quiet", { type: "button", name }, label);

/** @param {PythonStatus} status */
function contents(status) {
  const { state, fault = "python", hasDatabase } = status;
  if (state === "failed") {
    return [
      h("h2", {}, _("That page cannot open")),
      h("p", {}, sentences(FAULTS[fault], STILL_PLAYS)),
      hasDatabase && [
        choice(_("Save earlier games for a computer"), "save"),
        h("small", {}, _("That file lacks any hand entered since this fault began.")),
      ],
      h("div.actions.pair", {}, choice(_("Try again"), "retry"), choice(_("Close"), "close")),
    ];
  }
  const [title, text] = {
    downloading: [_("Downloading…"), _("That page needs the rest of the app, once.")],
    stalled: [_("Waiting for a signal"), _("That page needs the rest of the app, once.")],
    starting: [_("Starting…"), ""],
    ready: [_("Starting…"), ""],
  }[state];
  const meanwhile = text && h("p", {}, sentences(text, _("You can keep score meanwhile.")));
  return [h("h2", {}, title), meanwhile, progressBar(status), choice(_("Cancel"), "close")];
}

/** The wait in progress. A new one replaces it. @type {(() => void) | undefined} */
let cancel;

/**
 * Resolves to true once Python has answered and `catchUp` is done, or to false if a person gives up.
 * @type {(catchUp: () => Promise<unknown>) => Promise<boolean>}
 */
export function waitForPython(catchUp) {
  cancel?.();
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.id = "waiting-for-python";
  dialog.setAttribute("aria-label", _("The rest of the app"));
  const draw = () => render(dialog, h("div.stack", { role: "status" }, contents(python)));
  const timer = setTimeout(() => {
    draw();
    dialog.showModal();
    shieldAll(dialog);
  }, UNNOTICED_MS);

  return new Promise((resolve) => {
    /** @param {boolean} isReady */
    function end(isReady) {
      stop();
      clearTimeout(timer);
      removeEventListener("popstate", giveUp);
      dialog.remove();
      resolve(isReady);
    }
    const giveUp = () => end(false);
    // Only a new report counts, since the browser may have stopped the worker since the last.
    const stop = onReport(() => {
      draw();
      if (python.state === "ready") catchUp().then(() => end(true));
    });
    cancel = dialog.onclose = giveUp;
    addEventListener("popstate", giveUp);
    dialog.onclick = ({ target }) => {
      const { name } = /** @type {HTMLButtonElement} */ (target);
      if (name === "retry") ask(true);
      if (name === "save") download(`${ROOT}/golf.sqlite3`);
      if (name === "close") giveUp();
    };
    ask();
  });
}
