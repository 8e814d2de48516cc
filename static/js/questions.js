// The few things that the entry page stops to ask.

import { busy, cancel, claim, desk, goTo, me, open, put, settle, swap } from "./desk.js";
import { byId, el, number } from "./dom.js";
import { same, table } from "./table.js";
import { miniature, nameOf } from "./view.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** Troubles that were put off. They stay in a notice. @type {Set<string>} */
const postponed = new Set();

/** @typedef {[string, (() => unknown)?] | false | null | undefined} Choice */

/** @type {(question: string, body: Child, ...choices: Choice[]) => void} */
function ask(question, body, ...choices) {
  const buttons = choices.map((choice) => {
    if (!choice) return null;
    const button = el("button.button.quiet", {}, choice[0]);
    button.onclick = () => {
      sheet.close();
      choice[1]?.();
      table.onchange();
    };
    return button;
  });
  const heading = el("h2", { id: "question", tabindex: -1, autofocus: "" }, question);
  sheet.replaceChildren(el("div.stack", {}, heading, body, el("div.actions.pair", {}, buttons)));
  if (!sheet.open) sheet.showModal();
}

/** @type {(players: Player[], act: (seat: number) => unknown) => Choice[]} */
const each = (players, act) => players.map(({ name, seat }) => [name, () => act(seat)]);

export function askWho() {
  const join = () => location.assign(`${table.url}/players/new?me=1`);
  const hint = el("p.hint", {}, "This phone will then enter your hand each hole.");
  const players = each(table.playing(table.state.hole), claim);
  ask("Who are you?", hint, ...players, ["I’m new", join], ["Skip", () => claim(0)]);
}

/** Ask whatever is due, but never over a half-entered hand. */
export function askDue() {
  if (sheet.open || busy()) return;
  const write = table.outbox.find(({ trouble, id }) => trouble && !postponed.has(id));
  if (write) return askTrouble(write);
  // Being last to enter is normal. A hole is missed only once the others are into a later one.
  const seat = me()?.seat ?? 0;
  const now = Math.max(
    ...table.players.flatMap((p) =>
      p.holes.map((hand, i) => (hand && p.seat !== seat ? i + 1 : 0)),
    ),
  );
  const hole = table.player(seat)?.holes.findIndex((_, i) => {
    const missing = table.missing(i + 1);
    return (
      i + 1 < now && missing.length === 1 && missing[0].seat === seat && !desk.asked.includes(i + 1)
    );
  });
  if (hole === undefined || hole < 0 || table.hand({ hole: now, seat })) return;
  desk.asked.push(hole + 1);
  goTo(now);
  settle();
  const why = el(
    "p",
    {},
    `The others are on hole ${now}, and you have no hand for hole ${hole + 1}.`,
  );
  const missed = () => open({ hole: hole + 1, seat }, "back");
  ask("Which hole are your cards for?", why, [`Hole ${hole + 1}`, missed], [`Hole ${now}`]);
}

/** @param {Write} write */
export function askTrouble(write) {
  postponed.add(write.id);
  const { hole, seat, hand = null, trouble } = write;
  const theirs = table.stored(write);
  /** @type {(label: string, hand: Hand | null) => Child} */
  const side = (label, hand) =>
    el(
      "div",
      {},
      hand ? miniature(hand) : el("span.typed", {}, "–"),
      label,
      hand?.version && `: ${number(hand.score ?? 0)}`,
      hand?.adjustment && ", adjusted",
    );
  /** @type {(label: string, act?: () => void) => Choice} */
  const answer = (label, act) => [label, () => [table.forget(write), act?.()]];
  const whose = write.knock
    ? `The knock on hole ${hole}`
    : `${nameOf(seat)}’s hand for hole ${hole}`;
  if (write.to || trouble?.theirs === undefined) {
    const body = [
      el("p", {}, "When it was sent: ", trouble?.error),
      hand && el("div.felt.hands", {}, side(hand.cards ?? "", hand)),
    ];
    const again = answer("Try again", () =>
      table.send(write.to ? { ...write, saw: theirs } : write),
    );
    return ask(`${whose} was not saved`, body, again, answer("Throw it away"), ["Later"]);
  }
  const next = { hole: hole + 1, seat };
  ask(
    `${whose} was changed on another phone`,
    el("div.felt.hands", {}, side("Theirs", theirs), side("Mine", hand)),
    answer("Keep theirs"),
    answer("Use mine", () => put(write, hand, theirs)),
    hand &&
      hole < table.state.last_hole &&
      answer("Mine is for the next hole", () => put(next, hand, null)),
    hand &&
      table.missing(hole).length > 0 && [
        "Mine is someone else’s",
        () => askOwner(write, table.missing(hole)),
      ],
  );
}

/** @type {(write: Write, players: Player[]) => void} */
function askOwner(write, players) {
  const give = (seat = 0) => [
    table.forget(write),
    put({ ...write, seat }, write.hand ?? null, null),
  ];
  ask("Whose cards are they?", null, ...each(players, give), ["Later"]);
}

/** Adjust, hand over or clear a hand. @type {(cell: Cell, hand: Hand, saw: Hand | null) => void} */
export function askMore(cell, hand, saw) {
  const { points = "", note = "" } = hand.adjustment ?? {};
  const amount = /** @type {HTMLInputElement} */ (
    el("input.number", { inputmode: "numeric", maxlength: 3, value: points && Math.abs(+points) })
  );
  const why = /** @type {HTMLInputElement} */ (el("input", { maxlength: 200, value: note }));
  /** @param {Hand | null} changed */
  const finish = (changed) => [put(cell, changed, saw, true), cancel()];
  /** @param {number} sign */
  function adjust(sign) {
    const size = Math.abs(Number.parseInt(amount.value.replace("−", "-"), 10));
    const adjustment = { points: sign * size, note: why.value.trim().replace(/\s+/g, " ") };
    if (size >= 0) return finish({ ...hand, adjustment: size ? adjustment : null });
    sheet.showModal();
    amount.setCustomValidity("Enter how many points, or 0 for none.");
    amount.reportValidity();
  }
  /** @param {Cell} to */
  function move(to) {
    if (!same(hand, saw)) put(cell, hand, saw);
    swap(cell, to, hand);
    cancel();
  }
  const { hole, seat } = cell;
  const others = table.playing(hole).filter((player) => player.seat !== seat);
  const holes = [hole - 1, hole + 1].filter((other) => other && other <= table.state.last_hole);
  const askWhere = () =>
    ask(
      "Where do they belong?",
      el("p.hint", {}, "If a hand is there already, the two change places."),
      ...each(others, (seat) => move({ hole, seat })),
      ...holes.map((hole) => /** @type {Choice} */ ([`Hole ${hole}`, () => move({ hole, seat })])),
      ["Cancel"],
    );
  ask(
    `${nameOf(cell.seat)}, hole ${cell.hole}`,
    [
      el("label.field.inline", {}, "Adjust by this many points", amount),
      el("label.field", {}, "Note", why),
    ],
    ["Take points off", () => adjust(-1)],
    ["Add points", () => adjust(1)],
    ["These are someone else’s cards", askWhere],
    ["Wrong hole", askWhere],
    ["Clear this hand", () => finish(null)],
    ["Cancel"],
  );
}
