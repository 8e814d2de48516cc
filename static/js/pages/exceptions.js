// The rules form has controls for every rank, and shows only those that make an exception.

import { _ } from "../language.js";
import { byId } from "../screens/dom.js";
import { answerOf, setControl } from "./shortcuts.js";

/** The controls that a person has added. They stay, even while they are blank. @type {Set<string>} */
const added = new Set();

/** What each of those held when it was added. @type {Map<string, string>} */
const before = new Map();

/** @param {Element} row */
const nameOf = (row) => row.getAttribute("data-field") ?? "";

/** For each exception in use, the value that takes it out. @returns {Record<string, number | null>} */
const usualValues = () => JSON.parse(byId("exceptions").dataset.exceptions ?? "{}");

/** Show the exceptions that no shortcut already shows, and offer the rest. */
export function showExceptions() {
  const inUse = Object.keys(usualValues());
  const pressed = document.querySelectorAll('.question:not([hidden]) [aria-pressed="true"]');
  const answered = [...pressed].flatMap(answerOf).map(([name]) => name);
  const groups = [...document.querySelectorAll("[data-group]")].flatMap((part) => {
    const group = document.createElement("optgroup");
    group.label = part.getAttribute("data-group") ?? "";
    for (const row of part.querySelectorAll("[data-field]")) {
      const name = nameOf(row);
      const isOwn = inUse.includes(name) && !answered.includes(name);
      const isShown = isOwn || added.has(name) || Boolean(row.querySelector(".error"));
      const isOffered = !row.hasAttribute("hidden");
      row.parentElement?.classList.toggle("shown", isShown && isOffered);
      if (!isShown && isOffered)
        group.append(new Option(row.querySelector("label")?.textContent ?? "", name));
    }
    return group.children.length ? group : [];
  });
  const label = _("Add an exception");
  byId("add-exception").replaceChildren(new Option(`＋ ${label}`, ""), ...groups);
  byId("add-exception").hidden = !groups.length;
}

/** Keep an exception in view while it is being changed. @param {string} name */
export const keepException = (name) => added.add(name);

/** @param {string} name */
export function addException(name) {
  keepException(name);
  showExceptions();
  const input = /** @type {HTMLInputElement} */ (byId(name));
  before.set(name, input.value);
  input.focus();
  if (input.type === "checkbox") input.click();
  else input.select?.();
}

/** @param {string} name */
export function takeOutException(name) {
  const input = /** @type {HTMLInputElement} */ (byId(name));
  const usual = usualValues();
  if (name in usual) setControl(input, usual[name]);
  // A value that was refused never came into use.
  else input.value = before.get(name) ?? input.defaultValue;
  added.delete(name);
}

// An arrow key would otherwise choose the first exception without showing the list.
byId("add-exception").addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  /** @type {HTMLSelectElement} */ (event.target).showPicker?.();
});
