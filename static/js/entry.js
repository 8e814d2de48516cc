// The entry page: taps go to the desk, and the screen is drawn again.

import {
  backspace,
  busy,
  cancel,
  claim,
  current,
  desk,
  goTo,
  me,
  open,
  press,
  put,
  save,
  settle,
  swap,
  toggleTyping,
} from "./desk.js";
import { byId, el, morph, number, onTap } from "./dom.js";
import { begun, whole } from "./draft.js";
import { useKeyboard } from "./grid.js";
import { followRematch, goneNotice, notice, rematchUrl } from "./notices.js";
import { askDue, askMore, askTrouble, askWho } from "./questions.js";
import { table } from "./table.js";
import { button, draw, nameOf, preview, shownCell } from "./view.js";

/** Shown until the next key. @type {{text: string, label?: string, act?: () => void} | null} */
let message = null;
const needsServer = { text: "That needs the server. You can go on entering hands here." };
let lastHole = table.state.last_hole;

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const actions = {
  save,
  cancel,
  type: toggleTyping,
  share: () => claim(0),
  fix: (hole, seat) => open({ hole, seat }, table.hand({ hole, seat }) ? "fix" : "back"),
  knock: (seat) => table.send({ hole: desk.hole, seat, knock: true, by: me()?.seat }),
  async decks(decks) {
    await table.call("PUT", "/decks", { decks, by: me()?.seat }).catch(() => {
      message = needsServer;
    });
    table.look();
  },
  trouble: (index) => askTrouble(table.outbox[index]),
  more(seat) {
    const cell = desk.edit ?? { hole: desk.hole, seat };
    const saw = desk.edit ? desk.edit.saw : table.hand(cell);
    const hand = (desk.edit && whole(desk.edit, table.state)) ?? saw;
    if (hand) askMore(cell, hand, saw);
  },
  act() {
    message?.act?.();
    message = null;
  },
};

/** @param {number} seat */
function turnTo(seat) {
  const left = current();
  Object.assign(desk, { seat, shown: null });
  message = null;
  if (!left || !begun(left) || busy()) return;
  // They may have been begun under the wrong name.
  const act = () => {
    delete desk.drafts[left.seat];
    desk.drafts[seat] = { ...left, seat };
  };
  message = {
    text: `${nameOf(left.seat)}’s hand is kept as it is.`,
    label: `It’s ${nameOf(seat)}’s`,
    act,
  };
}

function update() {
  const { last_hole, finished } = table.state;
  if (table.online && message === needsServer) message = null;
  if (finished && last_hole < lastHole)
    message = { text: `The game ended after hole ${last_hole}.` };
  lastHole = last_hole;
  settle();
  askDue();
  draw();
  morph(byId("notices"), notices().filter(Boolean).slice(0, 1));
  previewFix();
  if (!busy()) followRematch();
}

/** The most pressing first. */
function notices() {
  const { warnings, rematch, removed, provisional } = table.state;
  const troubled = table.outbox.findIndex(({ trouble }) => trouble);
  const warning = warnings.find(({ hole }) => hole === desk.hole);
  const earlier = Array.from({ length: desk.hole - 1 }, (_, i) => i + 1);
  const gap = table.online && !desk.edit && earlier.find((hole) => table.missing(hole).length);
  const late = gap ? table.missing(gap)[0] : null;
  const unasked = provisional.find((hole) => hole < desk.hole);
  /** @type {(href: string, label: string) => Child} */
  const link = (href, label) => el("a.link", { href }, label);
  const card = `${table.url}/scorecard`;
  return [
    goneNotice(),
    message && notice(message.text, message.act && button("act", message.label)),
    troubled >= 0 && notice("A hand was not saved.", button(`trouble ${troubled}`, "See why")),
    removed && notice("This game was removed.", link(card, "Restore")),
    late &&
      notice(`Hole ${gap} is missing ${late.name}.`, button(`fix ${gap} ${late.seat}`, "Enter it")),
    warning &&
      notice(
        warning.text,
        warning.decks &&
          button(
            `decks ${warning.decks}`,
            `We use ${["two", "three", "four"][warning.decks - 2]} decks`,
          ),
      ),
    unasked && notice(`Hole ${unasked} is provisional.`, link(card, "Who knocked?")),
    rematch && notice("A rematch has begun.", link(rematchUrl(), "Go to it")),
  ];
}

async function previewFix() {
  const cards = desk.edit?.mode === "fix" && whole(desk.edit, table.state)?.cards;
  if (!cards || cards === asked) return;
  asked = cards;
  const body = JSON.stringify({ cards, rules: table.state.rules });
  const answer = await fetch("/api/score", { method: "POST", body }).then(
    (r) => r.json(),
    () => ({}),
  );
  if (cards === asked) Object.assign(preview, answer);
  draw();
}
let asked = "";

table.onsaved = (write, before) => {
  if (write.knock) return;
  const { winners, headline, finished } = table.state;
  const { to, saw = null, hand = null } = write;
  const score = table.stored(write)?.score;
  let news = score === undefined ? "cleared" : number(score);
  morph(byId("spoken"), `${nameOf(write.seat)}: ${news}.`);
  if (!write.fix) return;
  if (saw?.version) news = `${number(saw.score ?? 0)} → ${news}`;
  if (to) news = `swapped with ${nameOf(to.seat)}, hole ${to.hole}`;
  if (finished && `${winners}` !== `${before.winners}`)
    news += `. The winner changed: ${headline}.`;
  const act = () =>
    to ? swap(to, { hole: write.hole, seat: write.seat }, saw) : put(write, saw, hand);
  message = { text: `${nameOf(write.seat)}, hole ${write.hole}: ${news}`, label: "Undo", act };
};

/** @type {(name: string, handle: (value: string) => void) => void} */
const on = (name, handle) => onTap(name, (value) => [handle(value), update()]);

on("key", (key) => {
  message = null;
  if (key === "Backspace") backspace();
  else if (key !== "Enter") press(key);
  else if (current()) save();
  else if (desk.hole < table.state.last_hole) goTo(desk.hole + 1);
});
on("slot", (slot) => {
  const cell = shownCell();
  const draft = cell ? open(cell, "back") : current();
  if (draft) draft.cursor = +slot;
});
on("seat", (value) => {
  if (desk.edit?.mode === "fix") return;
  const cell = { hole: desk.hole, seat: +value };
  cancel();
  if (!table.hand(cell)) turnTo(cell.seat);
  else if (busy() || !table.missing(cell.hole).length) open(cell, "fix");
  else desk.shown = cell;
});
on("do", (action) => {
  const [name, ...numbers] = action.split(" ");
  actions[name](...numbers.map(Number));
});

// Without the server, a link would lose this page and could not bring it back.
document.addEventListener("click", (event) => {
  if (table.online || table.gone || !(/** @type {Element} */ (event.target).closest("a"))) return;
  event.preventDefault();
  message = needsServer;
  update();
});

const query = new URLSearchParams(location.search);
/** @param {string} name */
const given = (name) => Number(query.get(name));
history.replaceState(null, "", table.url);
if (query.has("me")) claim(given("me"));
if (query.has("onward") && !busy()) goTo(table.state.hole);
if (given("hole") <= table.state.last_hole && given("hole") && table.player(given("seat"))) {
  cancel();
  actions.fix(given("hole"), given("seat"));
  if (desk.edit && given("card")) desk.edit.cursor = given("card") - 1;
}
// A cursor left on a hand that has come in since is of no use.
if (desk.seat && !busy() && table.hand({ hole: desk.hole, seat: desk.seat })) desk.seat = null;
if (query.has("invite") && !me()) askWho();

table.onchange = update;
useKeyboard();
update();
table.start();
