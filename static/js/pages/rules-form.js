// After each change the server says what the house-rules form should now show.

import { byId } from "../screens/dom.js";
import "./page.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-preview]"));
let latest = 0;

/** @param {Event} event */
async function refresh({ target }) {
  if (!(target instanceof Element) || target.matches("[name=players]")) return;
  const turn = ++latest;
  const request = { method: "POST", body: new FormData(form) };
  const answer = await fetch(form.dataset.preview ?? "", request).then(
    (r) => r.json(),
    () => null,
  );
  // Without an answer the form still works: the server reads it the same way when it is sent.
  if (!answer || turn !== latest) return;
  byId("rules-error").textContent = answer.error ?? "";
  if (answer.error) return;
  showValues(answer.values);
  for (const row of form.querySelectorAll("div[data-field]")) {
    row.toggleAttribute("hidden", answer.withheld.includes(row.getAttribute("data-field")));
    row.querySelector(".error")?.remove();
  }
  offerWild(answer.ranks);
  const parts = new DOMParser().parseFromString(answer.html, "text/html").body.children;
  for (const part of [...parts]) byId(part.id).replaceChildren(...part.childNodes);
}

/** @param {Record<string, string | boolean | null>} values */
function showValues(values) {
  for (const input of /** @type {Iterable<HTMLInputElement>} */ (form.elements)) {
    const value = values[input.name];
    if (value === undefined) continue;
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.type === "checkbox") input.checked = Boolean(value);
    else if (input.type !== "text" || input !== document.activeElement)
      input.value = `${value ?? ""}`;
  }
}

/** @param {string[]} ranks */
function offerWild(ranks) {
  for (const option of byId("wild").querySelectorAll("option")) {
    option.hidden = option.disabled = option.value !== "" && !ranks.includes(option.value);
  }
}

form.addEventListener("input", refresh);
// Back may restore the controls but not the hidden field that they are compared with.
addEventListener("pageshow", () => form.dispatchEvent(new Event("input")));
