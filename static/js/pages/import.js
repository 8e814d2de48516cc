// Reading a sheet again as its columns are corrected, and showing how far a long import has got.

import { HAS_SERVER } from "../edition.js";
import { _, ngettext, sentences } from "../language.js";
import { byId } from "../screens/dom.js";
import { drawBadges } from "./badges.js";
import { showTimes } from "./page.js";

const LOST = _("The connection was lost. Tap Import again: no game is added twice.");
const UNCHANGED = _("The connection was lost, so that was not changed. Try it again.");
// The phone edition answers only at the end, so it has no progress to show.
const SLOW = !HAS_SERVER && _("A large file can take a minute. Keep this page open.");
// A short wait needs no bar.
const UNNOTICED_MS = 400;

const form = /** @type {HTMLFormElement} */ (byId("progress").closest("form"));
let timer = 0;
let saving = false;

/** The form's contents are replaced, so these are found afresh. */
function progress() {
  const box = byId("progress");
  const bar = /** @type {HTMLProgressElement} */ (box.querySelector("progress"));
  return { box, bar, words: /** @type {HTMLElement} */ (box.querySelector("p")) };
}

/** @param {string} text */
function begin(text) {
  const { box, bar, words } = progress();
  Object.assign(words, { textContent: sentences(text, SLOW), className: "" });
  bar.removeAttribute("value");
  bar.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => box.removeAttribute("hidden"), UNNOTICED_MS);
}

/** @param {string} [error] */
function end(error) {
  const { box, bar, words } = progress();
  clearTimeout(timer);
  saving = false;
  Object.assign(words, { textContent: error ?? "", className: "error" });
  bar.hidden = true;
  box.hidden = !error;
}

function showQuestion() {
  form.querySelector(".doubt")?.scrollIntoView({ block: "center" });
}

/**
 * Shows what the sheet gives now, and keeps the reader's place in the page.
 * @param {HTMLElement | null} [button]
 */
async function readAgain(button) {
  const [body, focused] = [new FormData(form), document.activeElement?.id];
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  // A second change would be made to a page that is about to go.
  form.inert = true;
  begin(_("Reading the file…"));
  const response = await fetch(form.dataset.again ?? "", { method: "POST", body }).catch(
    () => null,
  );
  const html = (await response?.text().catch(() => "")) ?? "";
  const answered = new DOMParser().parseFromString(html, "text/html");
  const fresh = answered.getElementById(form.id);
  form.inert = false;
  if (!fresh) {
    for (const option of form.querySelectorAll("option"))
      if (option.closest("[data-reads]")) option.selected = option.defaultSelected;
    return end(answered.querySelector("#refusal")?.textContent ?? UNCHANGED);
  }
  const kept = [...form.querySelectorAll("details[id], .columns")];
  const scrolled = kept.map((old) => old.scrollLeft);
  const wasAsking = form.querySelector(".doubt");
  form.replaceChildren(...fresh.childNodes);
  showTimes();
  drawBadges();
  for (const [at, old] of kept.entries()) {
    const now = document.getElementById(old.id);
    if (old instanceof HTMLDetailsElement) now?.toggleAttribute("open", old.open);
    else now?.scrollTo(scrolled[at], 0);
  }
  document.getElementById(focused ?? "")?.focus({ preventScroll: true });
  if (!wasAsking) showQuestion();
  end();
}

/** @param {ReadableStream<BufferSource>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * A typed name, or another phone's change, may raise a question that is not on the page yet.
 * @param {string} error
 */
async function refuse(error) {
  if (form.querySelector("[data-reads]")) await readAgain();
  end(error);
  showQuestion();
}

async function save() {
  const headers = { Accept: "application/x-ndjson" };
  const response = await fetch(form.action, { method: "POST", body: new FormData(form), headers });
  if (!response.headers.has("Golf-Release")) return end(LOST);
  // The form has a fault, which only the page itself can show.
  if (!response.ok || !response.body) return form.submit();
  for await (const { games, share, error, next } of linesOf(response.body)) {
    if (error) return refuse(error);
    // Back would otherwise ask to send the file again.
    if (next) return location.replace(next);
    const { bar, words } = progress();
    bar.value = share;
    words.textContent = ngettext(
      "Importing: {count:,} game so far…",
      "Importing: {count:,} games so far…",
      games,
    );
  }
  end(LOST);
}

form.addEventListener("submit", (event) => {
  if (form.id !== "saving") return;
  event.preventDefault();
  if (saving || form.inert) return;
  if (event.submitter?.hasAttribute("formaction")) return void readAgain(event.submitter);
  saving = true;
  begin(_("Importing…"));
  save().catch(() => end(LOST));
});
// Not for a typed name: the tap that leaves it would be lost. It goes with whatever is sent next.
form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.closest("[data-reads]") && !saving) readAgain();
});
// Unlike "submit", "formdata" fires only when the form is really sent.
form.addEventListener("formdata", () => form.id === "saving" || begin(_("Reading the file…")));
addEventListener("pageshow", () => end());
// Back or a reload then leads to choosing a file, and not to the browser's question about resending.
history.replaceState(null, "", location.pathname.replace(/\/(answer|save)$/, ""));
