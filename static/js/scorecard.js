// Keeps the scorecard live. The server draws it, and this swaps in what changed.

import { byId, el, morph } from "./dom.js";
import { followRematch, goneNotice, notice } from "./notices.js";
import { localTimes } from "./page.js";
import { table } from "./table.js";

let drawn = table.state.revision;

async function redraw() {
  const { revision } = table.state;
  if (revision === drawn) return;
  drawn = revision;
  try {
    const response = await fetch(location.pathname);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (revision !== drawn) return;
    localTimes(page);
    for (const id of ["live", "top"]) {
      morph(byId(id), .../** @type {Element} */ (page.getElementById(id)).childNodes);
    }
    document.title = page.title;
  } catch {
    drawn = 0;
    setTimeout(redraw, 2000);
  }
}

table.onchange = () => {
  const waiting = table.outbox.length;
  const cards = el("a.link", { href: table.url }, "See");
  morph(
    byId("notices"),
    goneNotice() || (!table.online && notice("Offline. This scorecard will catch up by itself.")),
    waiting > 0 && notice(`Waiting on this phone, and not counted yet: ${waiting}.`, cards),
  );
  followRematch();
  redraw();
};
table.start();
