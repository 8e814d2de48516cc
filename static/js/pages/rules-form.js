// After each change the server says what the house-rules form should now show.

import { LANGUAGE } from "../language.js";
import { byId } from "../screens/dom.js";
import { addException, keepException, showExceptions, takeOutException } from "./exceptions.js";
import { preserveOnBack } from "./form-state.js";
import { cameBack } from "./navigation.js";
import { onTap } from "./page.js";
import { answerOf, control, setControl, showAnswers } from "./shortcuts.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-preview]"));
const typed = control(form, "typed");
const note = Object.assign(document.createElement("p"), { className: "notice" });
note.setAttribute("role", "status");
let turns = 0;

/** @param {string[]} names The controls that have just been changed. */
async function refresh(...names) {
  typed.value = [...new Set([...typed.value.split(" "), ...names])].join(" ");
  showAnswers(form);
  const [turn, latest = ""] = [++turns, ...names];
  const body = new FormData(form);
  body.set("latest", latest);
  const answer = await fetch(form.dataset.preview ?? "", {
    method: "POST",
    body,
    headers: { "Golf-Language": LANGUAGE },
  })
    .then((response) => response.json())
    .catch(() => null);
  // Without an answer the form still works: the server reads it the same way when it is sent.
  if (!answer || turn !== turns) return;
  // With no change, this would only wipe what the server said of the form when it was sent.
  if (latest) showFaults(answer.faults ?? {});
  if (!answer.error) show(answer, latest);
  showShortcuts();
}

/**
 * @param {{values: object, withheld: string[], withheld_shortcuts: string[], exceptions: object, ranks: string[], labels: Record<string, string>, note: string, html: string}} answer
 * @param {string} latest
 */
function show(answer, latest) {
  for (const [name, value] of Object.entries(answer.values)) setControl(control(form, name), value);
  for (const row of form.querySelectorAll("[data-field]")) {
    row.toggleAttribute("hidden", answer.withheld.includes(row.getAttribute("data-field") ?? ""));
  }
  for (const question of form.querySelectorAll("[data-shortcut]")) {
    const name = question.getAttribute("data-shortcut") ?? "";
    question.toggleAttribute("hidden", answer.withheld_shortcuts.includes(name));
  }
  byId("exceptions").dataset.exceptions = JSON.stringify(answer.exceptions);
  for (const label of form.querySelectorAll("[data-label]"))
    label.textContent = answer.labels[label.getAttribute("data-label") ?? ""] ?? label.textContent;
  for (const option of byId("wild").querySelectorAll("option")) {
    option.hidden = option.value !== "" && !answer.ranks.includes(option.value);
  }
  const parts = new DOMParser().parseFromString(answer.html, "text/html").body.children;
  for (const part of [...parts]) byId(part.id).replaceChildren(...part.childNodes);
  const cause = latest === "preset" ? byId("presets") : rowOf(latest);
  note.remove();
  note.textContent = answer.note;
  // A shortcut's control may be among the exceptions, far from its buttons.
  const question = cause?.closest(".question") ?? document.activeElement?.closest(".question");
  if (answer.note) (question ?? cause)?.after(note);
}

/** @param {string} name */
const rowOf = (name) => form.querySelector(`[data-field="${name}"]`);

/** @param {Record<string, string>} faults */
function showFaults(faults) {
  byId("shown-error").textContent = faults.shown ?? "";
  for (const row of form.querySelectorAll("[data-field]")) {
    const name = row.getAttribute("data-field") ?? "";
    const input = row.querySelector("[name]");
    row.querySelector(".error")?.remove();
    input?.removeAttribute("aria-invalid");
    input?.removeAttribute("aria-describedby");
    if (!faults[name]) continue;
    const [id, textContent] = [`${name}-error`, faults[name]];
    const fault = Object.assign(document.createElement("p"), {
      id,
      textContent,
      className: "error",
    });
    fault.setAttribute("role", "alert");
    row.append(fault);
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-describedby", id);
  }
}

function showShortcuts() {
  showAnswers(form);
  showExceptions();
  for (const fold of form.querySelectorAll("details")) {
    if (fold.querySelector(".error:not(:empty)")) fold.open = true;
  }
}

onTap("fill", (_, button) => {
  const answer = answerOf(button);
  for (const [name, value] of answer) setControl(control(form, name), value);
  button.closest(".question")?.classList.remove("open");
  // Safari gives a button no focus, and a box that keeps it would hold "Other" open.
  button.focus();
  refresh(...answer.map(([name]) => name));
});
onTap("other", (_, button) => {
  button.closest(".question")?.classList.add("open");
  showAnswers(form);
});
onTap("without", (name) => {
  takeOutException(name);
  refresh(name);
});
onTap("clear", () => {
  typed.value = control(form, "tile").value = "";
  refresh("preset");
});
form.addEventListener("input", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.id === "add-exception") return addException(input.value);
  keepException(input.name);
  refresh(input.name);
});

preserveOnBack(form);
showShortcuts();
form.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
if (cameBack()) refresh();
