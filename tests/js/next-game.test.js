// From one game to the next, with phones that are offline for part of it, against the real server.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { sendOverHttp } from "../../static/js/sync/sender.js";
import { Handset } from "./handset.js";
import { startServer } from "./python.js";

const NAMES = ["Ann", "Bob", "Cy"];
const [SEVENTEEN, SEVEN, FIFTY] = ["5 K J / 5 2 9", "A 3 4 / 2 K A", "10 9 8 / 7 6 Q"];

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

/** It is offline but for `sync`. */
class Pocket extends Handset {
  async sync() {
    this.phone.look();
    await this.phone.sender.run();
    return this;
  }

  hand(cards) {
    if (!this.aim) this.choose("Next hole");
    return this.keys(cards);
  }

  /** With no server, a hole never looks complete, so a person opens their own cell. */
  enter(hole, seat, cards) {
    this.phone.dispatch({ kind: "go", place: { view: "cards", cell: { hole, seat } } });
    return this.keys(cards);
  }

  /** New game, with these players in this order. */
  start(names) {
    const { phone } = this;
    phone.dispatch({ kind: "go", place: { view: "new", cell: null } });
    if (names) {
      for (const name of [...this.scene.state.setup.names, ...names])
        phone.dispatch({ kind: "name", name });
    }
    return this.choose("Start");
  }
}

class Table {
  /** Ann, Bob and Cy, with every hand in for the first `played` holes. */
  static async begin({ holes = 1, played = holes, players = NAMES, group } = {}) {
    const body = { players, rules: { preset: "classic", holes }, group };
    const table = Object.assign(new Table(), (await server.send("POST", "/api/games", body)).body);
    table.key = table.url.split("/")[2];
    for (let hole = 1; hole <= played; hole++)
      for (const seat of players.keys()) await table.put(hole, seat + 1, seat);
    return table;
  }

  put(hole, seat, total) {
    return server.send("PUT", `${this.api}/holes/${hole}/seats/${seat}`, { total });
  }

  phone(name, url = this.url) {
    return new Pocket(server.send).open(name ? `${url}?me=${NAMES.indexOf(name) + 1}` : url).sync();
  }

  /** Each game after the first, as its players' scores. There are no others. */
  async chain(others = 0) {
    const chain = [];
    for (let { rematch } = (await server.send("GET", this.api)).body; rematch; ) {
      const { body } = await server.send("GET", `/api/g/${this.key}/${rematch}`);
      const scores = ({ name, holes }) => [name, holes.flatMap((hand) => hand?.score ?? [])];
      chain.push(Object.fromEntries(body.players.map(scores)));
      rematch = body.rematch;
    }
    const { games } = (await server.send("GET", `/api/g/${this.key}/export.json`)).body;
    assert.equal(games.filter(({ removed }) => !removed).length, 1 + chain.length + others);
    return chain;
  }
}

const threePhones = (table) => Promise.all(NAMES.map((name) => table.phone(name)));
const rematch = (phone) => phone.choose("Scorecard").choose("Rematch");

test("three phones that each finish offline and start a new game end in one", async () => {
  const table = await Table.begin({ holes: 9, played: 7 });
  const phones = await threePhones(table);
  for (const [index, phone] of phones.entries()) {
    const [seat, cards] = [index + 1, [SEVENTEEN, SEVEN, FIFTY][index]];
    phone
      .enter(8, seat, cards)
      .enter(9, seat, cards)
      .start()
      .enter(1, seat, cards)
      .enter(2, seat, cards);
  }
  for (const phone of [...phones, ...phones]) await phone.sync();
  assert.deepEqual(await table.chain(), [{ Ann: [17, 17], Bob: [7, 7], Cy: [50, 50] }]);
  for (const phone of phones)
    assert.deepEqual([phone.totals, phone.read("status")], [[34, 14, 100], "saved ✓"]);
});

test("after his late hands, Next game leads to the game that Ann began", async () => {
  const table = await Table.begin({ holes: 9, played: 7 });
  const [ann, , cy] = await threePhones(table);
  cy.enter(8, 3, SEVEN).enter(9, 3, SEVEN);
  for (const hole of [8, 9]) for (const seat of [1, 2]) await table.put(hole, seat, 5);
  await (await ann.sync()).start().sync();
  await cy.sync();
  assert.equal(cy.choose("Scorecard").choose("Next game").scene.game.id, ann.scene.game.id);
  assert.equal((await table.chain()).length, 1);
});

test("hands, a draft and the phone's owner go by player into a game with other seats", async () => {
  const table = await Table.begin({ holes: 2 });
  const [ann, , cy] = await threePhones(table);
  rematch(cy).keys(SEVENTEEN).enter(1, 1, SEVEN).enter(2, 3, "10 9 8");
  await ann.start(["Cy", "Dee", "Ann", "Bob"]).sync();
  await cy.sync();
  assert.deepEqual([cy.read("dialog"), cy.scene.me.name], [null, "Cy"]);
  await cy.enter(2, 1, "7 6 Q").sync();
  assert.deepEqual(await table.chain(), [{ Cy: [17, 50], Dee: [], Ann: [7], Bob: [] }]);
});

test("a rematch joins the table's game after Dee has joined it and Cy has been renamed", async () => {
  const table = await Table.begin();
  const [ann, , cy] = await threePhones(table);
  rematch(cy).keys(SEVENTEEN);
  const { path } = (await rematch(ann).sync()).scene;
  assert(await server.submit(`${path}/players/new`, { name: "Dee" }));
  assert(
    await server.submit(`${path}/players/3`, {
      name: "Cyrus",
      first_hole: 1,
      start: 0,
      everywhere: "y",
    }),
  );
  await cy.sync();
  assert.deepEqual(await table.chain(), [{ Ann: [], Bob: [], Cyrus: [17], Dee: [] }]);
  assert.equal(cy.scene.me.name, "Cyrus");
});

/** Offline, a shared phone has played two games with Dee. Ann has begun one with Deedee. */
async function twoDifferentGames() {
  const table = await Table.begin();
  const [ann, shared] = [await table.phone("Ann"), await table.phone()];
  const { path } = shared.start(["Dee", "Ann"]).keys(`${SEVENTEEN} ${SEVEN}`).scene;
  rematch(shared).keys(FIFTY);
  const theirs = (await ann.start(["Ann", "Deedee"]).sync()).scene.path;
  await shared.sync();
  assert.match(shared.read("notice"), /another game was not saved/);
  assert.equal(shared.read("status"), "only on this phone");
  await shared.open(path).sync();
  assert.match(
    shared.read("dialog"),
    /Dee is not in theirs, so joining throws these hands away: 17 on hole 1\./,
  );
  return { table, shared, theirs };
}

test("joining a different game loses only the hands that the question showed", async () => {
  const { table, shared } = await twoDifferentGames();
  await shared.choose("Join theirs without").sync();
  assert.deepEqual(await table.chain(), [
    { Ann: [7], Deedee: [] },
    { Dee: [50], Ann: [] },
  ]);
});

test("a player who has another name there keeps their hands, in later games too", async () => {
  const { table, shared } = await twoDifferentGames();
  await shared.choose("Dee is Deedee").choose("Join theirs").sync();
  assert.deepEqual(await table.chain(), [
    { Ann: [7], Deedee: [17] },
    { Deedee: [50], Ann: [] },
  ]);
});

test("the question goes by itself once the missing player is added to theirs", async () => {
  const { table, shared, theirs } = await twoDifferentGames();
  assert(await server.submit(`${theirs}/players/new`, { name: "Dee" }));
  const { path } = shared.scene;
  shared.restart();
  await shared.open(path).sync();
  assert.deepEqual((await table.chain())[0], { Ann: [7], Deedee: [], Dee: [17] });
});

test("a game that is kept separate is a table of its own, with its own next game", async () => {
  const { table, shared } = await twoDifferentGames();
  await shared.choose("Keep mine").sync();
  assert.deepEqual(await table.chain(2), [{ Ann: [], Deedee: [] }]);
  assert.deepEqual(shared.choose("Scorecard").choose("Next game").totals, [50, 0]);
});

test("several offline games join the table's, one for one, though every answer is lost once", async () => {
  const table = await Table.begin();
  const [ann, bob] = await threePhones(table);
  await ann.start(["Bob", "Ann", "Cy"]).keys(SEVEN).start(["Cy", "Bob", "Ann"]).keys(SEVEN).sync();
  rematch(bob).keys(SEVENTEEN).start().keys(FIFTY);
  const seen = new Set();
  bob.send = async (...request) => {
    const reply = await server.send(...request);
    if (seen.size < seen.add(JSON.stringify(request)).size) throw new Error("lost");
    return reply;
  };
  for (let tries = 0; tries < 30; tries++) await bob.sync();
  assert.deepEqual(await table.chain(), [
    { Ann: [7], Bob: [17], Cy: [] },
    { Ann: [7], Bob: [50], Cy: [] },
  ]);
  assert.equal(bob.read("status"), "saved ✓");
});

test("a hand from a tab that has not heard of the merge goes across too", async () => {
  const table = await Table.begin();
  const [ann, bob] = await threePhones(table);
  const { path } = rematch(bob).keys(SEVENTEEN).scene;
  const tab = Object.assign(new Pocket(server.send), { storage: bob.storage });
  tab.restart();
  tab.open(path);
  await ann.start(["Cy", "Ann", "Bob"]).sync();
  await bob.sync();
  tab.enter(1, 3, FIFTY).phone.games.store.refresh();
  await tab.sync();
  assert.deepEqual(await table.chain(), [{ Cy: [50], Ann: [], Bob: [17] }]);
  assert.equal(tab.scene.game.id, ann.scene.game.id);
});

test("phones and the TV come back from a rematch that was tapped by mistake", async () => {
  const table = await Table.begin({ holes: 9 });
  const [ann, bob] = await threePhones(table);
  const tv = await table.phone(null, table.watch_url);
  bob.choose("Scorecard");
  const { id } = (await rematch(ann).sync()).scene.game;
  for (const other of [bob, tv]) assert.equal((await other.sync()).scene.game.id, id);
  await ann.open(`${table.url}/scorecard`).choose("Back nine").sync();
  for (const other of [bob, tv]) assert.equal((await other.sync()).scene.game.id, table.id);
  assert.deepEqual([await table.chain(), ann.read("notice")], [[], null]);
});

test("offline, a rematch that was tapped by mistake is never sent", async () => {
  const table = await Table.begin({ holes: 9 });
  const ann = rematch(await table.phone("Ann"))
    .open(`${table.url}/scorecard`)
    .choose("Back nine");
  assert.deepEqual([ann.scene.next, ann.scene.elsewhere], [null, []]);
});

for (const replaced of [false, true]) {
  test(`hands for a game that was dropped${replaced ? " and replaced" : ""} are not lost`, async () => {
    const table = await Table.begin();
    const [ann, bob] = await threePhones(table);
    await rematch(bob).sync();
    bob.keys(SEVENTEEN);
    await ann.choose("Scorecard").choose("One more hole").sync();
    assert.deepEqual(await table.chain(), []);
    if (replaced) await ann.start(["Bob", "Cy", "Ann"]).sync();
    await bob.sync();
    assert.deepEqual(
      [await table.chain(), bob.read("status")],
      [[{ Ann: [], Bob: [17], Cy: [] }], "saved ✓"],
    );
  });
}

test("the TV follows a game that is abandoned for a new one", async () => {
  const table = await Table.begin({ holes: 9, played: 2 });
  const [ann, tv] = [await table.phone("Ann"), await table.phone(null, table.watch_url)];
  await ann.start(["Ann", "Bob"]).sync();
  assert.equal((await tv.sync()).scene.game.id, ann.scene.game.id);
});

test("a finished table is not led to another, nor offered its players", async () => {
  const table = await Table.begin();
  await Table.begin({ group: table.key, players: ["Dee", "Eve"] });
  await Table.begin({ group: table.key, players: ["Flo", "Gus"], played: 0 });
  const ann = (await table.phone("Ann")).choose("Scorecard");
  assert.equal(ann.read("notice"), null);
  const offered = ann
    .choose("Game")
    .choose("New game")
    .controls.flatMap(({ props }) => props.tap.name ?? []);
  assert.deepEqual(offered, [...NAMES, "Dee", "Eve"]);
});

test("“The game ended” goes when that is undone, and the late hands go in", async () => {
  const table = await Table.begin({ holes: 9, played: 3 });
  const [ann, , cy] = await threePhones(table);
  cy.enter(4, 3, SEVEN).enter(5, 3, SEVEN);
  await ann.choose("Game").choose("End early").sync();
  assert.match((await cy.sync()).read("dialog"), /Cy’s hand for hole 4 was not saved/);
  assert.match(ann.read("notice"), /The game ended after hole 3/);
  await ann.choose("Undo").sync();
  await cy.sync();
  assert.deepEqual([cy.scene.state.news, cy.read("dialog"), cy.totals], [null, null, [0, 3, 20]]);
});

test("“needs the server” stays while the server is away, and goes when it is back", async () => {
  const ann = await (await Table.begin({ played: 0 })).phone("Ann");
  ann.send = () => Promise.reject(new Error("offline"));
  ann.phone.dispatch({ kind: "tell", news: { kind: "needs-server" } });
  assert.match((await ann.sync()).read("notice"), /needs the server/);
  ann.send = server.send;
  await ann.phone.sender.run();
  assert.equal(ann.read("notice"), null);
});

test("a command that always gets a 500 is held and shown, and the others go", async () => {
  const table = await Table.begin({ holes: 2, played: 0 });
  const phone = await table.phone();
  phone.send = (method, path, body, etag) =>
    body?.command?.hand?.cards === SEVENTEEN
      ? Promise.resolve({ status: 500, body: { error: "Something broke." } })
      : server.send(method, path, body, etag);
  await phone.keys(`${SEVENTEEN} ${SEVEN}`).start().keys(FIFTY).sync();
  assert.deepEqual(await table.chain(), [{ Ann: [50], Bob: [], Cy: [] }]);
  assert.match(
    phone.open(table.url).read("dialog"),
    /Ann’s hand for hole 1 was not saved.*Something broke/,
  );
  phone.send = server.send;
  assert.deepEqual((await phone.choose("Try again").sync()).totals, [17, 7, 0]);
});

test("our own 500 is an answer, while a 503 or a proxy's error counts as offline", async (run) => {
  const fetching = run.mock.method(globalThis, "fetch");
  const answered = (status, headers) => {
    fetching.mock.mockImplementation(async () => Response.json({}, { status, headers }));
    return sendOverHttp("POST", "/api/games", {}).then(
      () => true,
      () => false,
    );
  };
  const ours = { "Golf-Release": "1" };
  assert.deepEqual(
    [
      await answered(500, ours),
      await answered(503, ours),
      await answered(500),
      await answered(502),
    ],
    [true, false, false, false],
  );
});

test("a late rematch passes over a next game that the table gave up unplayed", async () => {
  const table = await Table.begin();
  const [ann, , cy] = await threePhones(table);
  await rematch(ann).sync();
  await ann
    .start([...NAMES, "Dee"])
    .hand(SEVEN)
    .sync();
  await rematch(cy).hand(FIFTY).sync();
  assert.deepEqual((await table.chain()).at(-1), { Ann: [7], Bob: [], Cy: [50], Dee: [] });
});

test("a leaver who starts a game with others begins another table", async () => {
  const table = await Table.begin({ holes: 9, played: 2 });
  await server.submit(`${table.url}/players/3/leave`, { last_hole: 2 });
  await (await table.phone()).start(["Cy", "Eve"]).sync();
  assert.deepEqual(await table.chain(1), []);
});

test("when one table becomes two, each has one game", async () => {
  const table = await Table.begin({ players: [...NAMES, "Dee"] });
  const [ann, cy, dee] = await Promise.all([table.phone(), table.phone(), table.phone()]);
  await ann.start(["Ann", "Bob"]).sync();
  await (await cy.sync()).start(["Cy", "Dee"]).hand(SEVEN).sync();
  await dee.start(["Dee", "Cy"]).hand(FIFTY).sync();
  assert.deepEqual([await table.chain(1), dee.totals], [[{ Ann: [], Bob: [] }], [7, 50]]);
});

test("two phones that knew of a next game, and each replace it, end in one", async () => {
  const table = await Table.begin();
  const [ann, bob, cy] = await threePhones(table);
  await rematch(bob).sync();
  for (const phone of [ann, cy]) await phone.choose("Game").sync();
  await Promise.all([ann.sync(), cy.sync()]);
  ann.start([...NAMES, "Dee"]).hand(SEVEN);
  cy.start(["Dee", ...NAMES]).hand(FIFTY);
  for (const phone of [ann, cy]) await phone.sync();
  assert.deepEqual((await table.chain()).at(-1), { Ann: [7], Bob: [], Cy: [50], Dee: [] });
});

test("a late hand that is the first of its hole leaves the next game alone", async () => {
  const table = await Table.begin({ holes: 2, played: 1 });
  const [ann, , cy] = await threePhones(table);
  cy.enter(2, 3, SEVEN);
  await ann.start().keys("5 K J 5").sync();
  await cy.sync();
  await (await ann.sync()).keys("2 9").sync();
  assert.deepEqual(await table.chain(), [{ Ann: [17], Bob: [], Cy: [] }]);
});

test("someone who takes a seat in the last game takes no hand of the next", async () => {
  const table = await Table.begin();
  const phone = rematch(await table.phone()).hand(FIFTY);
  await server.submit(`${table.url}/players/1`, { name: "Dee", first_hole: 1 });
  await phone.sync();
  assert.deepEqual(await table.chain(), [{ Ann: [50], Bob: [], Cy: [] }]);
});

test("a rematch that arrives after Back nine is dropped, unless it has a hand", async () => {
  const table = await Table.begin({ holes: 9 });
  const [ann, bob, cy] = await threePhones(table);
  rematch(cy);
  rematch(bob).hand(SEVEN);
  await ann.choose("Scorecard").choose("Back nine").sync();
  await cy.sync();
  assert.deepEqual([await table.chain(), cy.scene.game.id], [[], table.id]);
  await bob.sync();
  assert.deepEqual(await table.chain(), [{ Ann: [], Bob: [7], Cy: [] }]);
});

test("two phones that each give up a rematch for the same new game end in one", async () => {
  const table = await Table.begin();
  const [ann, , cy] = await threePhones(table);
  rematch(ann)
    .start([...NAMES, "Dee"])
    .hand(SEVEN);
  rematch(cy)
    .start([...NAMES, "Dee"])
    .hand(FIFTY);
  for (const phone of [ann, cy]) await phone.sync();
  const [, ...later] = await table.chain();
  assert.deepEqual(later, [{ Ann: [7], Bob: [], Cy: [50], Dee: [] }]);
});
