// Draws the entry page from the desk and the table.

import { current, desk, me } from "./desk.js";
import { byId, el, morph, number } from "./dom.js";
import { begun, newDraft, whole } from "./draft.js";
import { cardKeys, grid, totalKeys } from "./grid.js";
import { sameCell, table } from "./table.js";

/** @param {number | null} [seat] */
export const nameOf = (seat) => table.player(seat)?.name ?? "Someone";

/** @type {(action: string, label: Child, look?: string) => HTMLElement} */
export const button = (action, label, look = ".link") =>
  el(`button${look}`, { "data-do": action }, label);

/** A score is shown only once the server has given it. @param {Hand} hand */
const scoreOf = (hand) => (hand.score === undefined ? "waiting" : number(hand.score));

/** @param {Hand} hand */
export const miniature = (hand) =>
  hand.cards
    ? grid(table.state, newDraft(table.state, { hole: 0, seat: 0 }, hand), hand.marks, false)
    : el("span.typed", {}, number(hand.total ?? 0));

/** The server's score for the hand being fixed. @type {{cards?: string, total?: number, marks?: Marks}} */
export const preview = {};

export function draw() {
  const draft = current();
  const hole = draft?.hole ?? desk.hole;
  const done = !draft && !table.missing(hole).length;
  const fixing = draft?.mode === "fix";
  const title = fixing
    ? ["Fixing ", el("bdi", {}, nameOf(draft.seat)), `, hole ${hole}`]
    : `Hole ${hole} of ${table.state.last_hole}`;
  document.body.classList.toggle("fixing", fixing);
  morph(byId("title"), title);
  morph(byId("status"), status(hole, fixing || done));
  morph(
    byId("players"),
    table.players.map((player) => chip(player, hole, draft)),
  );
  morph(byId("stage"), done ? everyHand(hole) : oneHand(draft));
  morph(byId("pad"), draft ? keypad(draft) : pause(hole, done));
  const outlined = byId("players").querySelector("[aria-current]");
  // Scrolling lays the page out, which is slow, so it is done only when the outline moves.
  if (outlined !== inView && table.players.length > 4)
    outlined?.scrollIntoView({ block: "nearest", inline: "center" });
  inView = outlined;
}

/** @type {Element | null} */
let inView = null;

/** @type {(hole: number, brief: boolean) => Child} */
function status(hole, brief) {
  const count = table.outbox.filter(({ knock }) => !knock).length;
  const waiting = count ? `${count} ${count > 1 ? "hands" : "hand"} waiting` : "";
  if (!table.online) return waiting ? `offline · ${waiting}` : "offline";
  const saved = waiting || (table.outbox.length ? "saving" : "saved ✓");
  return [!brief && el("bdi", {}, `${nameOf(table.state.dealers[hole - 1])} deals · `), saved];
}

/** @type {(player: Player, hole: number, draft?: Draft) => HTMLElement} */
function chip({ seat, name, total }, hole, draft) {
  const hand = table.hand({ hole, seat });
  const plays = table.playing(hole).some((player) => player.seat === seat);
  const next = seat === draft?.seat;
  const waiting = next ? "next" : "to come";
  const note = hand ? `${hand.version ? "✓ " : ""}${scoreOf(hand)}` : plays ? waiting : "–";
  return el(
    seat === me()?.seat ? "button.me" : "button",
    { "data-seat": seat, "aria-current": next, disabled: !plays },
    el("bdi", {}, name),
    el("b", {}, number(total)),
    el("small", {}, note),
  );
}

/** The hand that stays up until the next key. */
export function shownCell() {
  const draft = current();
  const mine = !draft && me() ? { hole: desk.hole, seat: me()?.seat ?? 0 } : null;
  const cell = desk.edit || begun(draft) ? null : (desk.shown ?? mine);
  return cell && table.hand(cell) ? cell : null;
}

/** @param {Draft} [draft] */
function oneHand(draft) {
  const cell = shownCell();
  const hand = cell && table.hand(cell);
  if (cell && hand) {
    const says = hand.version ? " scores " : "’s hand is ";
    const caption = [
      el("bdi", {}, nameOf(cell.seat)),
      says,
      el("b", {}, hand.working ?? scoreOf(hand)),
    ];
    return staged(
      newDraft(table.state, cell, hand),
      hand.marks,
      caption,
      button(`more ${cell.seat}`, "Adjust"),
    );
  }
  if (!draft) return [];
  if (draft.mode === "fix") {
    const known = preview.cards && preview.cards === whole(draft, table.state)?.cards;
    const hint = draft.typed === null ? "Tap a card, then its key" : "Type the total";
    const now =
      known && draft.cursor < 0 && !draft.fresh
        ? ["These cards score ", el("b", {}, number(preview.total ?? 0))]
        : hint;
    return staged(draft, known ? preview.marks : null, now, draft.saw && button("more", "More"));
  }
  if (draft.mode) return staged(draft, null, "Saved when complete", button("cancel", "Cancel"));
  const first = table.state.revision < 2 && !begun(draft) && !me();
  const invite = first && el("a.link", { href: `${table.url}/invite` }, "Invite phones");
  return staged(draft, null, draft.typed === null && !begun(draft) && "Top row first", invite);
}

/** @type {(draft: Draft, marks: Marks | null | undefined, caption: Child, action: Child) => Child} */
const staged = (draft, marks, caption, action) => [
  draft.typed === null
    ? grid(table.state, draft, marks)
    : el("span.typed", {}, number(draft.typed)),
  el("p.caption", {}, el("span", {}, caption), action),
];

/** @param {number} hole */
function everyHand(hole) {
  const hands = table.playing(hole).map(({ seat, name }) => {
    const hand = /** @type {Hand} */ (table.hand({ hole, seat }));
    const label = `Fix ${name}’s hand: ${hand.cards ?? "typed"}, ${scoreOf(hand)}`;
    const line = el("span.line", {}, el("bdi", {}, name), el("b", {}, scoreOf(hand)));
    const attributes = { "data-do": `fix ${hole} ${seat}`, "aria-label": label };
    return el(
      "button",
      attributes,
      miniature(hand),
      line,
      hand.working && el("small", {}, hand.working),
    );
  });
  return el("div.hands", {}, hands);
}

/** @param {Draft} draft */
function keypad(draft) {
  const typing = draft.typed !== null;
  const fixing = draft.mode === "fix";
  const cell = shownCell();
  const taken = !draft.mode && table.hand(draft);
  const before = taken ? "Already in: " : cell && !sameCell(cell, draft) && "Next: ";
  const whose = el("b", {}, el("bdi", {}, nameOf(draft.seat)), typing ? "’s total" : "’s cards");
  const swap = button("type", typing ? "Tap cards" : "Type a total");
  const finish = el(
    "button.button",
    { "data-do": "save", disabled: !whole(draft, table.state) },
    "Done",
  );
  return [
    el(
      "div.prompt",
      {},
      fixing
        ? [button("cancel", "Cancel"), swap, !typing && finish]
        : [el("p", {}, before, whose), swap],
    ),
    el(
      "div.keys",
      { role: "group", "aria-label": "Keypad" },
      typing ? totalKeys(fixing ? "Done" : "Save") : cardKeys(table.state),
    ),
  ];
}

/**
 * No key is on the screen, and the way on sits above where the keys were, so a stray tap does nothing.
 * @param {number} hole
 * @param {boolean} done
 */
function pause(hole, done) {
  const { last_hole, dealers, finished, asks_knock } = table.state;
  const last = hole >= last_hole;
  const look = done || !table.online ? ".button" : ".button.quiet";
  const onward = last
    ? el(
        `a${look}`,
        { "data-next": "", "data-key": "Enter", href: `${table.url}/scorecard` },
        done ? "See result" : "Scorecard",
      )
    : el(`button${look}`, { "data-next": "", "data-key": "Enter" }, "Next hole");
  const back = el(
    "button.button.quiet",
    { "data-key": "Backspace", "aria-label": "Backspace" },
    "⌫",
  );
  const missing = table
    .missing(hole)
    .map(({ name }) => name)
    .join(", ");
  const next = last
    ? finished && "That was the last hole."
    : `${nameOf(dealers[hole])} deals hole ${hole + 1}.`;
  const knocking = asks_knock && knock(hole);
  const rest = done
    ? [knocking, el("p", {}, next), standings()]
    : [
        el("p", {}, el("b", {}, `Waiting for ${missing}. `), "Tap a name to enter it here."),
        knocking,
        button("share", "Enter everyone’s hands here"),
      ];
  return [el("div.prompt", {}, onward, back), el("div.pause", { tabindex: 0 }, rest)];
}

/** @param {number} hole */
function knock(hole) {
  const knocker = table.knocker(hole);
  const choices = [...table.playing(hole), { seat: 0, name: "Nobody" }].map(({ seat, name }) =>
    el("button", { "data-do": `knock ${seat}`, "aria-pressed": `${seat === knocker}` }, name),
  );
  const open = knocker === undefined && " Provisional until you say.";
  return [el("p", {}, el("b", {}, "Who knocked?"), open), el("div.chips", {}, choices)];
}

function standings() {
  if (!table.online && table.outbox.length)
    return el("p", {}, "Totals follow once the server is back.");
  const placed = table.players
    .filter(({ place }) => place)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const rows = placed.map(({ place, name, total, gap }) =>
    el(
      "li",
      {},
      el("small", {}, place),
      el("bdi", {}, name),
      el("small", {}, gap ? `+${gap}` : ""),
      el("b", {}, number(total)),
    ),
  );
  return [
    el("ol.standings", { "aria-label": "Standings" }, rows),
    el("small", {}, table.state.caveat),
  ];
}
