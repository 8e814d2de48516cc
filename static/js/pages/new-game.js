// The names on the new-game form: always one more row, and known players in one tap.

import { onTap } from "./page.js";
import "./rules-form.js";

const rows = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[name=players]")]);

/** @param {string | null} name */
const rowOf = (name) => rows.find((row) => row.value.trim().toLowerCase() === name?.toLowerCase());

function tidy() {
  const used = rows.map((row) => row.value.trim() !== "").lastIndexOf(true) + 1;
  rows.forEach((row, index) => {
    row.hidden = index > Math.max(used, 3) && row !== document.activeElement;
  });
  for (const chip of document.querySelectorAll("[data-name]")) {
    chip.setAttribute("aria-pressed", `${Boolean(rowOf(chip.getAttribute("data-name")))}`);
  }
}

onTap("name", (name) => {
  const names = rows.map((row) => row.value).filter((value) => value.trim());
  const seated = rowOf(name)?.value;
  const next = seated ? names.filter((other) => other !== seated) : [...names, name];
  rows.forEach((row, index) => {
    row.value = next[index] ?? "";
  });
  tidy();
});

rows.forEach((row, index) => {
  row.addEventListener("input", tidy);
  // Enter means "next name". It must not start a game with half the table.
  row.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (row.value.trim() && rows[index + 1]) rows[index + 1].focus();
    else row.blur();
  });
});
addEventListener("pageshow", tidy);
tidy();
