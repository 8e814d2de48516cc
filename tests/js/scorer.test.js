import assert from "node:assert/strict";
import { test } from "node:test";
import { apply } from "../../static/js/golf/commands.js";
import { allHolesOf, cleanText, nameKey, upTo } from "../../static/js/golf/game.js";
import { columnSums, scoreGrid } from "../../static/js/golf/grid.js";
import { impossibleCards, withinReach } from "../../static/js/golf/impossible.js";
import { Scorecard } from "../../static/js/golf/scorecard.js";
import { receiptLines } from "../../static/js/screens/receipt.js";
import { headline } from "../../static/js/screens/words.js";
import { cases, LONG } from "./python.js";

const presets = Object.fromEntries(cases("presets").map(({ name, tables }) => [name, tables]));

const numbers = (seats) => seats.map((seat) => seat.number);

/** The same as `facts` in `tests/phone/cases.py`. */
function facts(game) {
  const scorecard = new Scorecard(game);
  const again = scorecard.rematch();
  const cells = [...game.hands].sort((a, b) => a.hole - b.hole || a.seat - b.seat);
  return {
    hands: cells.map((cell) => {
      const scored = scorecard.hand(cell);
      return [
        cell.hole,
        cell.seat,
        scored.total,
        scored.pending,
        receiptLines(game.tables, scored).map((line) => line.points),
      ];
    }),
    standings: scorecard.standings.map(({ seat, total, place, gap }) => [
      seat.number,
      total,
      place,
      gap,
    ]),
    ranking: scorecard.ranking.map(({ seat }) => seat.number),
    dealers: scorecard.dealers.map((seat) => seat.number),
    starters: upTo(allHolesOf(game)).map((hole) => scorecard.starter(hole)?.number ?? 0),
    holes: [scorecard.hole, scorecard.played, scorecard.regularHoles, scorecard.lastHole],
    playing: upTo(allHolesOf(game)).map((hole) => numbers(scorecard.playing(hole))),
    knockers: game.knockers.map(({ hole, seat }) => [hole, seat]).sort(([a], [b]) => a - b),
    resets: cells.flatMap((cell) => {
      const reset = scorecard.resetAt(cell);
      return reset ? [[cell.hole, cell.seat, reset.from, reset.to]] : [];
    }),
    teams: scorecard.teams.map(({ seats, total, place, gap }) => [
      numbers(seats),
      total,
      place,
      gap,
    ]),
    playoffs: scorecard.playoffs.map(({ hole, seats, stands }) => [hole, numbers(seats), stands]),
    tied: numbers(scorecard.tied),
    finished: scorecard.finished,
    skipped: scorecard.skipped,
    provisional: scorecard.provisional,
    headline: headline(scorecard),
    impossible: upTo(scorecard.entered)
      .flatMap((hole) => impossibleCards(scorecard, hole))
      .map(({ hole, card, count, needed }) => `${hole} ${card} ${count} ${needed ?? 0}`)
      .sort(),
    rematch: [again.players, again.first_dealer, again.teams],
  };
}

test("generated hands score as they do in Python, card for card", () => {
  const generated = cases("hands");
  assert.equal(generated.flatMap(({ hands }) => hands).length, LONG ? 20_000 : 2000);
  for (const { tables, hands } of generated) {
    for (const expected of hands) {
      const score = scoreGrid(expected[0], tables);
      const found = [
        score.grid,
        score.total,
        score.matched,
        score.played,
        columnSums(score, tables),
      ];
      assert.deepEqual(found, expected);
    }
  }
});

const games = cases("games");

test("generated games stand as they do in Python, and again after commands, applied once or twice", () => {
  assert.equal(games.length, LONG ? 500 : 60);
  for (const { game, commands, ...expected } of games) {
    assert.deepEqual(facts(game), expected.facts);
    assert.deepEqual(facts(commands.reduce(apply, game)), expected.after);
    const twice = commands.flatMap((command) => [command, command]);
    assert.deepEqual(facts(twice.reduce(apply, game)), expected.after);
  }
});

test("the generated games hold every kind of fair play", { skip: !LONG }, () => {
  const all = games.flatMap(({ facts, after }) => [facts, after]);
  const kinds = {
    "a hole sat out that waits": ({ hands }) => hands.some((hand) => hand[3]),
    "a tie broken by the last hole": ({ headline }) => headline.includes("lower last"),
    "a reset": ({ resets }) => resets.length,
    "a playoff of teams": ({ teams, playoffs }) => teams.length && playoffs.length,
    "a second playoff": ({ playoffs }) => playoffs[1]?.[2],
    "a void playoff": ({ playoffs }) => playoffs.some(([, , stands]) => !stands),
  };
  for (const [kind, has] of Object.entries(kinds)) assert.ok(all.filter(has).length > 3, kind);
});

test("a copy that an earlier release stored scores as it did", () => {
  const plain = ({ game }) =>
    !(game.teams.length || game.playoffs.length || game.dealt.length) &&
    !game.hands.some((hand) => hand.sat_out);
  const old = games.filter((each) => plain(each) && !each.facts.resets.length);
  assert.ok(old.length > games.length / 25);
  const added = ["teams", "playoffs", "dealt", "sat_out", "resets", "sit_out", "team_score"];
  for (const { game, ...expected } of old) {
    const stored = JSON.stringify(game, (key, value) => (added.includes(key) ? undefined : value));
    assert.deepEqual(facts(JSON.parse(stored)), expected.facts);
  }
});

test("names are cleaned and told apart as they are in Python", () => {
  const names = cases("names");
  for (const { name, clean, key } of names) {
    assert.equal(cleanText(name), clean);
    assert.equal(nameKey(name) === "", key === "", name);
    for (const other of names)
      assert.equal(nameKey(name) === nameKey(other.name), key === other.key, name);
  }
});

test("a column has its sum as soon as its cards are in", () => {
  const { classic } = presets;
  const sums = (grid) => columnSums(scoreGrid(grid, classic), classic);
  assert.deepEqual(sums(["5", "K", "J", null, null, null]), [null, null, null]);
  assert.deepEqual(sums(["5", "K", "J", "5", "2", null]), [0, -2, null]);
});

test("a wild card never stands for a card that is not in yet", () => {
  const wild = { ...presets.jokers, wild: "X" };
  assert.deepEqual(scoreGrid(["X", "9", "X", null, "4", null], wild).matched, []);
  assert.deepEqual(scoreGrid(["X", "9", "X", "7", "4", null], wild).matched, [0, 3]);
});

for (const [name, lowest, highest] of [
  ["classic", -6, 60],
  ["four-card", 0, 40],
  ["nine-card", -12, 90],
  ["play-nine", -60, 92],
]) {
  test(`a typed total under ${name} is queried outside ${lowest} to ${highest}`, () => {
    const reach = [lowest - 1, lowest, highest, highest + 1].map((total) =>
      withinReach(total, presets[name]),
    );
    assert.deepEqual(reach, [false, true, true, false]);
  });
}
