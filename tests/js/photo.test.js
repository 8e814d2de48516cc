// From the server's reading of a photo to the hands that would be saved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, handCommand } from "../../static/js/golf/commands.js";
import { newGame, SAT_OUT } from "../../static/js/golf/game.js";
import { Scorecard } from "../../static/js/golf/scorecard.js";
import {
  adjustmentFor,
  backFrom,
  commandsOf,
  doubtsOf,
  newReview,
  reviewed,
  upToDate,
} from "../../static/js/photo/review.js";
import { cases } from "./python.js";

const [CLASSIC] = cases("presets");
const HANDS = [
  "5 K J / 5 2 9",
  "A 3 4 / 2 K A",
  "10 9 8 / 7 6 4",
  "Q 8 3 / Q 8 6",
  "7 7 J / 10 A 2",
];

const handOf = (cards) => (cards ? { cards, total: null, adjustment: null } : SAT_OUT);
const typed = (total) => ({ cards: null, total, adjustment: null });

/** Four players. `saved` gives the hands that are in, by seat. */
function table(saved = {}, me = null) {
  const start = { ...CLASSIC, players: ["Ann", "Bob", "Cy", "Di"], first_dealer: 1 };
  let game = newGame(start, "0123456789abcdef", "2026-01-01T00:00:00Z");
  for (const [seat, hand] of Object.entries(saved))
    game = apply(game, handCommand(game, { hole: 1, seat: Number(seat) }, hand));
  return { game, scorecard: new Scorecard(game), me: game.seats[me - 1] ?? null };
}

function review(hands, context, next = 1, usual = []) {
  const read = hands.map((cards) => {
    const words = cards.split(/[ /]+/);
    return {
      cards,
      corners: [],
      unsure: words.flatMap((card, slot) => (card === "?" ? slot : [])),
    };
  });
  return newReview({ hands: read, advice: null }, 1, next, usual, context);
}

const seats = ({ hands }) => hands.map(({ seat }) => seat);
const saving = (checked, context) => commandsOf(checked, context).map(({ seat }) => seat);

function naming(before, hand, seat, alone, context) {
  const open = { kind: "players", hand };
  return reviewed({ ...before, alone, open }, { kind: "name", seat }, context);
}

test("hands go round from this phone's player, or from whoever is next", () => {
  const whole = HANDS.slice(0, 4);
  assert.deepEqual(seats(review(whole, table(), 2)), [2, 3, 4, 1]);
  assert.deepEqual(seats(review(whole, table({}, 3), 1)), [3, 4, 1, 2]);
  assert.deepEqual(seats(review(whole, table({ 3: typed(5) }, 3), null)), [3, 4, 1, 2]);
  assert.deepEqual(seats(review(HANDS, table())), [1, 2, 3, 4, null]);
  assert.deepEqual(seats(review([HANDS[0]], table({}, 3), 2)), [2]);
});

test("a photo of some hands passes over those that are in, and nobody has a hand sat out", () => {
  assert.deepEqual(seats(review(HANDS.slice(0, 2), table({ 2: typed(5) }))), [1, 3]);
  assert.deepEqual(seats(review(HANDS.slice(0, 2), table({ 1: typed(5) }, 1), null)), [2, 3]);
  assert.deepEqual(seats(review(HANDS.slice(0, 3), table({ 2: handOf(null) }), 4)), [4, 1, 3]);
});

test("a hand that is in already tells whose the others are, and is not saved again", () => {
  const context = table({ 1: handOf("4 6 7 / 8 9 10") });
  const checked = review(HANDS.slice(0, 4), context, 2);
  assert.deepEqual(seats(checked), [3, 4, 1, 2]);
  assert.deepEqual(saving(checked, context), [3, 4, 2]);
});

test("a hand that was tapped with a wrong card or two is the nearest match", () => {
  for (const cards of ["5 K J / 5 7 9", "9 7 5 / J K 5", "5 K J / 5 7 7"]) {
    const checked = review(HANDS.slice(0, 4), table({ 1: handOf(cards) }), 2);
    assert.deepEqual([seats(checked), checked.shaky], [[1, 2, 3, 4], false], cards);
  }
  const alike = [HANDS[1], "5 K J / 5 2 2", HANDS[0], HANDS[2]];
  assert.deepEqual(seats(review(alike, table({ 1: handOf("5 K J / 5 7 9") }), 2)), [3, 4, 1, 2]);
});

test("a likeness names no more hands than the photo must hold, and else asks for a check", () => {
  const ann = handOf("5 K J / 5 7 9");
  const due = review(HANDS.slice(0, 3), table({ 1: ann }), 2);
  assert.deepEqual([seats(due), due.shaky], [[2, 3, 4], true]);
  const two = table({ 1: ann, 2: handOf(HANDS[1]) });
  assert.deepEqual(seats(review([HANDS[1], HANDS[0], HANDS[2]], two, 3)), [2, 3, 4]);
});

test("a name that a person chose stays until they give it to another hand", () => {
  const context = table();
  const first = naming(review(HANDS.slice(0, 4), context), 0, 3, false, context);
  const second = naming(first, 1, 2, false, context);
  assert.deepEqual(seats(second), [3, 2, 4, 1]);
  assert.deepEqual(seats(naming(second, 2, 1, false, context)), [3, 2, 1, 4]);
  assert.deepEqual(seats(naming(second, 3, 3, false, context)), [1, 2, 4, 3]);
});

test("Back closes a photo at once only if nothing in it was corrected", () => {
  const context = table({ 4: typed(50) });
  const read = review(HANDS.slice(0, 4), context);
  assert.deepEqual(backFrom(read, context), { kind: "cancel" });
  const open = { kind: "cards", hand: 0, slot: 0 };
  for (const corrected of [
    naming(read, 0, 2, false, context),
    naming(read, 0, null, false, context),
    reviewed(read, { kind: "replace", hand: 3, saved: typed(50) }, context),
    reviewed({ ...read, open }, { kind: "key", key: "6" }, context),
  ])
    assert.deepEqual(backFrom(corrected, context), { kind: "open", open: { kind: "discard" } });
});

test("a hand that comes in meanwhile places the others, or queries what a person chose", () => {
  const before = review(HANDS.slice(0, 4), table());
  const context = table({ 1: handOf(HANDS[2]) });
  assert.deepEqual(seats(upToDate(before, context)), [3, 4, 1, 2]);
  const doubted = upToDate(naming(before, 0, 1, false, table()), context);
  assert.deepEqual([seats(doubted), doubted.shaky], [[1, 2, 3, 4], true]);
  const insisted = upToDate(naming(doubted, 2, 3, true, context), context);
  assert.deepEqual([seats(insisted), insisted.shaky], [[1, 2, 3, 4], false]);
});

test("every hand that is in keeps its player, whether it was tapped in any order or typed", () => {
  const two = table({ 1: handOf("5 2 9 / 5 K J"), 2: handOf(HANDS[1]) });
  assert.deepEqual(seats(review(HANDS.slice(0, 3), two, 3)), [1, 2, 3]);
  assert.deepEqual(seats(review(HANDS.slice(0, 4), table({ 1: typed(17) }), 2)), [1, 2, 3, 4]);
  assert.deepEqual(seats(review([HANDS[0]], table({ 1: typed(17) }), 2)), [2]);
});

test("names are to be checked if the hands are not those that were expected", () => {
  const shaky = (count, context) => review(HANDS.slice(0, count), context).shaky;
  assert.deepEqual(
    [1, 3, 4, 5].map((count) => shaky(count, table())),
    [false, true, false, true],
  );
  assert.deepEqual(
    [table({ 4: typed(50) }), table({ 4: typed(9) })].map((context) => shaky(4, context)),
    [true, false],
  );
});

test("a score that was typed for someone else is a reason to check the names", () => {
  assert.equal(review(HANDS.slice(0, 3), table({ 2: typed(7) })).shaky, true);
  assert.equal(review(HANDS.slice(0, 3), table({ 2: typed(8) })).shaky, false);
});

test("renaming moves neither a hand that is in nor the seat of one left out", () => {
  const context = table({ 1: handOf(HANDS[0]) });
  assert.deepEqual(
    seats(naming(review(HANDS.slice(0, 3), context), 1, 3, false, context)),
    [1, 3, 4],
  );
  const without = naming(review(HANDS.slice(0, 4), table()), 1, null, false, table());
  assert.deepEqual(seats(naming(without, 0, 1, false, table())), [1, null, 3, 4]);
});

test("a hand that was left out stays out when the others are renamed", () => {
  const context = table();
  const without = naming(review(HANDS, context), 1, null, false, context);
  assert.deepEqual(seats(naming(without, 0, 2, false, context)), [2, null, 3, 4, 1]);
});

test("the whole table is named as it was last time", () => {
  assert.deepEqual(seats(review(HANDS.slice(0, 4), table(), 1, [3, 1, 4, 2])), [3, 1, 4, 2]);
  assert.deepEqual(seats(review(HANDS.slice(0, 3), table(), 1, [3, 1, 4, 2])), [1, 2, 3]);
});

test("naming one hand renames the rest to match, or changes it alone", () => {
  const context = table();
  const [two, four, five] = [2, 4, 5].map((count) => review(HANDS.slice(0, count), context));
  assert.deepEqual(seats(naming(four, 1, 1, false, context)), [4, 1, 2, 3]);
  assert.deepEqual(seats(naming(two, 1, 1, false, context)), [4, 1]);
  assert.deepEqual(seats(naming(five, 4, 2, false, context)), [null, 3, 4, 1, 2]);
  assert.deepEqual(seats(naming(four, 1, 4, true, context)), [1, 4, 3, 2]);
  assert.deepEqual(seats(naming(two, 0, 4, true, context)), [4, 2]);
  assert.deepEqual(seats(naming(four, 1, null, false, context)), [1, null, 3, 4]);
});

test("a saved hand is replaced only if a person agreed to replace that very hand", () => {
  const context = table({ 1: typed(5) }, 1);
  const before = review(HANDS.slice(0, 4), context);
  assert.deepEqual(saving(before, context), [2, 3, 4]);
  const agreed = reviewed(before, { kind: "replace", hand: 0, saved: typed(5) }, context);
  assert.deepEqual(commandsOf(agreed, context)[0].saw, typed(5));
  assert.deepEqual(saving(agreed, table({ 1: typed(6) })), [2, 3, 4]);
  assert.deepEqual(saving(agreed, table({ 1: typed(5), 3: typed(9) })), [1, 2, 4]);
});

test("each answer leads to the next unsure card, and the last to the list", () => {
  const context = table();
  let checked = review(["5 K ? / 5 2 9", "A 3 4 / ? K A"], context);
  assert.deepEqual(doubtsOf(checked, context), [[2], [3]]);
  checked = { ...checked, open: { kind: "cards", hand: 0, slot: 2 } };
  checked = reviewed(checked, { kind: "key", key: "J" }, context);
  assert.deepEqual(checked.open, { kind: "cards", hand: 1, slot: 3 });
  checked = reviewed(checked, { kind: "key", key: "2" }, context);
  assert.equal(checked.open, null);
  const cards = commandsOf(checked, context).map(({ hand }) => hand.cards);
  assert.deepEqual(cards, HANDS.slice(0, 2));
});

test("cards that would be too many with the hands that are in must be answered", () => {
  const context = table({ 4: handOf("5 5 5 / A 3 4") });
  assert.deepEqual(doubtsOf(review(HANDS.slice(0, 2), context), context), [[0, 3], []]);
});

test("a hand that is left out needs no answers", () => {
  const context = table();
  const checked = naming(review(["5 K ? / 5 2 9", HANDS[1]], context), 0, null, true, context);
  assert.deepEqual([doubtsOf(checked, context), saving(checked, context)], [[[], []], [2]]);
});

test("a photo that corrects a card ends an allowed count, and shows the penalty that stays", () => {
  const allowance = { counted: 22, points: -9, hand: "5 K J / 5 7 9", reason: "" };
  const saved = {
    cards: allowance.hand,
    total: null,
    adjustment: { points: -4, note: "", allowance },
  };
  const context = table({ 1: saved });
  const read = review([HANDS[0]], context);
  const checked = { ...read, hands: [{ ...read.hands[0], seat: 1, replaces: saved }] };
  const after = new Scorecard(commandsOf(checked, context).reduce(apply, context.game));
  const shown = 17 + adjustmentFor(checked, checked.hands[0], context);
  assert.deepEqual([shown, after.hand({ hole: 1, seat: 1 }).total], [22, 22]);
});
