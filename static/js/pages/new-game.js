// The table on the new-game form: always one more row, known players in one tap, and teams.

import { byId } from "../screens/dom.js";
import { looksFor } from "../screens/players.js";
import { shield } from "../screens/shield.js";
import { onTap } from "./page.js";
import "./rules-form.js";

/** @param {string} selector */
const all = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);
const [boxes, teams, sizes] = ["players", "team", "team_size"].map((name) => all(`[name=${name}]`));
const [sizeRow, scoreRow] = all("[data-field^=team]");
const [crosses, badges] = [all("[data-unseat]"), all("[data-player]")];

const typedNames = () => boxes.map((box) => box.value.trim()).filter(Boolean);
const teamSize = () => Number(sizes.find((size) => size.checked)?.value ?? 1);
const teamCount = () => Math.min(6, Math.max(2, Math.ceil(typedNames().length / teamSize())));
let seated = typedNames().length;

function tidy() {
  const used = boxes.map((box) => box.value.trim() !== "").lastIndexOf(true) + 1;
  const looks = looksFor(typedNames().map((name) => ({ name })));
  const inTeams = teamSize() > 1;
  boxes.forEach((box, index) => {
    const spare = index > Math.max(used, 3) && box !== document.activeElement;
    box.parentElement?.toggleAttribute("hidden", spare);
    const look = looks.get(box.value.trim());
    Object.assign(badges[index], { hidden: !look, textContent: look?.initials });
    badges[index].dataset.colour = `${look?.colour}`;
    crosses[index].hidden = !box.value.trim() || inTeams;
    teams[index].hidden = !box.value.trim() || !inTeams;
    teams[index].querySelectorAll("option").forEach((option, number) => {
      option.hidden = !number || number > teamCount();
    });
  });
  const taken = typedNames().map((name) => name.toLowerCase());
  for (const chip of all("[data-name]")) {
    chip.hidden = taken.includes(chip.dataset.name?.toLowerCase() ?? "");
  }
  for (const size of sizes) {
    const count = typedNames().length / Number(size.value);
    const fits = size.value === "1" || (Number.isInteger(count) && count > 1);
    size.parentElement?.toggleAttribute("hidden", !fits && !size.checked);
  }
  sizeRow.hidden = sizes.filter((size) => !size.parentElement?.hidden).length < 2;
  scoreRow.hidden = !inTeams;
}

/** Partners sit opposite. */
function dealTeams() {
  seated = 0;
  boxes.forEach((box, index) => {
    const playing = teamSize() > 1 && box.value.trim();
    teams[index].value = playing ? "ABCDEF"[seated % teamCount()] : "";
    if (box.value.trim()) seated++;
  });
}

onTap("name", (name, chip) => {
  // The next name is about to slide under the finger.
  shield(chip.getBoundingClientRect());
  const empty = boxes.find((box) => !box.value.trim());
  if (empty) empty.value = name;
  dealTeams();
  tidy();
});
onTap("unseat", (index) => {
  boxes[Number(index)].value = "";
  // The names stay where they are, so a second tap takes out nobody else.
  dealTeams();
  tidy();
});
byId("table").addEventListener("input", ({ target }) => {
  const resized = sizes.some((size) => size === target);
  if (resized || typedNames().length !== seated) dealTeams();
  tidy();
});
boxes.forEach((box, index) => {
  // Enter means "next name". It must not start a game with half the table.
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (box.value.trim() && boxes[index + 1]) boxes[index + 1].focus();
    else box.blur();
  });
});
tidy();
