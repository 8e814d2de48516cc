// Gives players on the server's pages the discs that they have on the phone's screens.

import { MOST_PLAYERS } from "../golf/game.js";
import { looksFor } from "../screens/players.js";

for (const list of document.querySelectorAll("[data-players]")) {
  /** @type {Person[]} */
  const people = JSON.parse(list.getAttribute("data-players") ?? "");
  // A group may have more players than there are colours.
  while (people.length) {
    const looks = looksFor(people.splice(0, MOST_PLAYERS));
    for (const disc of list.querySelectorAll("[data-player]")) {
      const look = looks.get(disc.getAttribute("data-player") ?? "");
      if (!look) continue;
      disc.setAttribute("data-colour", `${look.colour}`);
      disc.textContent = look.initials;
    }
    for (const line of list.querySelectorAll("[data-line]")) {
      const look = looks.get(line.getAttribute("data-line") ?? "");
      if (look) line.setAttribute("data-colour", `${look.colour}`);
    }
  }
}
