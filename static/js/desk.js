// Where this phone is in the game: which hole, whose hand, and what each key does there.

import { add, begun, erase, newDraft, whole } from "./draft.js";
import { keep, recall } from "./storage.js";
import { same, sameCell, table } from "./table.js";

/** @type {Place} */
export const desk = recall(`desk:${table.name}`) ?? {
  hole: table.state.hole,
  seat: null,
  drafts: {},
  edit: null,
  trail: [],
  redo: [],
  shown: null,
  typing: false,
  asked: [],
};

// Back, or a second tab, may wake a page whose desk another has moved on.
addEventListener("visibilitychange", () => Object.assign(desk, recall(`desk:${table.name}`)));

// Leaving a fix untouched, as Back does, is cancelling it.
addEventListener("pagehide", () => {
  if (!desk.edit?.fresh) return;
  cancel();
  settle();
});

/** The player whose phone this is. The name carries the claim on to the group's next game. */
export function me() {
  const claim = recall(`me:${table.group}`);
  const byName = table.players.find(({ name }) => name === claim?.name);
  const player = claim?.game === table.state.id ? table.player(claim.seat) : byName;
  if (player && (claim.game !== table.state.id || claim.name !== player.name))
    remember(player.seat);
  return player;
}

/** @param {number} seat */
function remember(seat) {
  keep(`me:${table.group}`, { game: table.state.id, seat, name: table.player(seat)?.name });
  // biome-ignore lint/suspicious/noDocumentCookie: the server's forms sign changes with this
  document.cookie = `seat=${seat}; path=${table.url}; max-age=31536000`;
}

/** @param {number} seat 0 for a phone that everyone shares. */
export function claim(seat) {
  remember(seat);
  if (!begun(current())) desk.seat = null;
}

/** The draft that gets the next key. */
export function current() {
  const { edit, hole, seat, drafts, typing } = desk;
  if (edit || !seat) return edit ?? undefined;
  drafts[seat] ??= newDraft(table.state, { hole, seat }, null, typing);
  return drafts[seat];
}

export const busy = () => Boolean(desk.edit) || begun(current());

/** Catch up with the game, but never under a half-entered hand. */
export function settle() {
  const { last_hole } = table.state;
  const size = newDraft(table.state, { hole: 0, seat: 0 }).cards.length;
  /** @param {Draft} draft */
  const fits = (draft) => draft.cards.length === size && table.player(draft.seat);
  if (desk.edit && !fits(desk.edit)) desk.edit = null;
  for (const draft of Object.values(desk.drafts)) if (!fits(draft)) delete desk.drafts[draft.seat];
  if (!table.player(desk.seat)) desk.seat = null;
  if (!busy()) {
    let hole = last_hole;
    while (hole > desk.hole && table.missing(hole).length) hole--;
    if (hole !== desk.hole) goTo(hole);
    const missing = table.missing(hole).map(({ seat }) => seat);
    const playing = table.playing(hole).map(({ seat }) => seat);
    const mine = playing.find((seat) => seat === me()?.seat);
    // On a shared phone the cursor stays even if that hand has come in, so no card goes astray.
    const stays = desk.seat && (mine ? missing : playing).includes(desk.seat);
    if (!stays || !missing.length) {
      const after = playing.indexOf(desk.shown?.seat ?? 0) + 1;
      const turns = mine ? [mine] : [...playing.slice(after), ...playing];
      desk.seat = turns.find((seat) => missing.includes(seat)) ?? null;
    }
  }
  keep(`desk:${table.name}`, desk);
}

/** @param {number} hole */
export function goTo(hole) {
  Object.assign(desk, { hole, seat: null, drafts: {}, shown: null });
}

/** @param {string} key */
export function press(key) {
  const draft = current();
  if (!draft || (draft.cursor < 0 && draft.typed === null)) return;
  // The first digit over a stored total replaces it.
  if (draft.fresh && draft.typed && key !== "-") draft.typed = "";
  draft.fresh = false;
  add(draft, key);
  if (draft.typed === null && draft.mode !== "fix") save();
}

export function backspace() {
  const draft = current();
  if (draft && (begun(draft) || draft.mode === "fix")) {
    draft.fresh = false;
    return erase(draft);
  }
  const trail = desk.trail.filter((cell) => table.hand(cell));
  const at = desk.edit ? trail.findIndex((cell) => sameCell(cell, draft ?? cell)) : trail.length;
  if (at < 1) return;
  if (desk.edit) desk.redo.push(trail[at]);
  erase(open(trail[at - 1], "back"));
}

/**
 * Give the keys to an earlier hand. It changes only when it is saved again.
 * @param {Cell} cell
 * @param {Draft["mode"]} mode
 */
export function open(cell, mode) {
  const draft = {
    ...newDraft(table.state, cell, table.hand(cell), desk.typing),
    mode,
    fresh: mode === "fix",
  };
  desk.edit = draft;
  return draft;
}

export function cancel() {
  Object.assign(desk, { edit: null, redo: [] });
}

export function save() {
  const draft = current();
  const hand = draft && whole(draft, table.state);
  if (!draft || !hand) return;
  const cell = { hole: draft.hole, seat: draft.seat };
  if (!same(hand, draft.saw)) put(cell, hand, draft.saw, draft.mode === "fix");
  if (!desk.edit) {
    delete desk.drafts[draft.seat];
    desk.seat = null;
    desk.trail = [...desk.trail.filter((old) => !sameCell(old, cell)), cell].slice(-24);
  }
  if (cell.hole === desk.hole) desk.shown = cell;
  desk.edit = null;
  const next = desk.redo.pop();
  const again = next && open(next, "back");
  while (again && begun(again)) erase(again);
}

/**
 * @param {Cell} cell
 * @param {Hand | null} hand
 * @param {Hand | null} saw
 */
export function put({ hole, seat }, hand, saw, fix = false) {
  table.send({ hole, seat, hand, saw, fix, by: me()?.seat });
}

/** @type {(cell: Cell, to: Cell, saw: Hand | null) => void} */
export function swap({ hole, seat }, to, saw) {
  table.send({ hole, seat, to, saw, fix: true, by: me()?.seat });
}

export function toggleTyping() {
  const draft = current();
  if (!draft) return;
  const typing = draft.typed === null;
  Object.assign(draft, { typed: typing ? "" : null, cursor: draft.cards.indexOf(null) });
  if (desk.edit) return;
  desk.typing = typing;
  for (const other of Object.values(desk.drafts)) {
    if (other !== draft && !begun(other)) delete desk.drafts[other.seat];
  }
}
