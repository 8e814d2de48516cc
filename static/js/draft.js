// A hand on its way in. No Golf arithmetic happens in the browser.

/** @param {Deck} deck */
export const shape = (deck) => deck.rules.layout.split("x").map(Number);

/**
 * @param {Deck} deck
 * @param {Cell} cell
 * @param {Hand | null} saw The hand to start from.
 * @returns {Draft}
 */
export function newDraft(deck, { hole, seat }, saw = null, typing = false) {
  const [rows, columns] = shape(deck);
  const cards = saw?.cards?.split(/[ /]+/) ?? Array(rows * columns).fill(null);
  const typed = saw ? (saw.cards ? null : `${saw.total}`) : typing ? "" : null;
  const adjustment = saw?.adjustment ?? null;
  return { hole, seat, cards, cursor: cards.indexOf(null), typed, saw, adjustment };
}

/** @param {Draft} [draft] */
export const begun = (draft) => Boolean(draft && (draft.typed ?? draft.cards.some(Boolean)));

/**
 * @param {Draft} draft
 * @param {string} key
 */
export function add(draft, key) {
  const { typed, cards, cursor } = draft;
  if (typed === null) {
    if (cursor >= 0) cards[cursor] = key;
    draft.cursor = cards.indexOf(null);
  } else if (key === "-") draft.typed = typed[0] === "-" ? typed.slice(1) : `-${typed}`;
  else if (/^-?\d{0,3}$/.test(typed + key)) draft.typed = typed + key;
}

/** @param {Draft} draft */
export function erase(draft) {
  if (draft.typed !== null) {
    draft.typed = draft.typed.slice(0, -1);
    return;
  }
  const filled = draft.cards.flatMap((card, slot) => (card ? [slot] : []));
  const upTo = filled.filter((slot) => draft.cursor < 0 || slot <= draft.cursor);
  draft.cursor = upTo.pop() ?? filled.pop() ?? 0;
  draft.cards[draft.cursor] = null;
}

/**
 * The hand, once it is whole.
 * @param {Draft} draft
 * @param {Deck} deck
 * @returns {Hand | null}
 */
export function whole({ cards, typed, adjustment }, deck) {
  if (typed !== null) return /\d/.test(typed) ? { cards: null, total: +typed, adjustment } : null;
  const columns = shape(deck)[1];
  const text = cards.map((card, i) => (i && i % columns === 0 ? `/ ${card}` : card)).join(" ");
  return cards.includes(null) ? null : { cards: text, total: null, adjustment };
}
