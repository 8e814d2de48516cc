// Numbers, lists and results as they are written for people.

import { holesOf, ownPoints, seatOf } from "../golf/game.js";
import { sidesOf } from "../golf/story.js";
import { _, capital, LOCALE, listing, ngettext, once, pgettext, WORDING } from "../language.js";

/** @param {number | string} points */
export const number = (points) => `${points}`.replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : number(points));

/** A game has at most twelve places. @param {number} place */
export const ordinal = (place) =>
  [_("1st"), _("2nd"), _("3rd")][place - 1] ?? _("{place}th", { place });

/** @param {string} face In English letters. */
export const inLetters = (face) =>
  face.replace(/[JQK]/, (letter) => WORDING.letters["JQK".indexOf(letter)]);

/** What is printed on a card, in this phone's letters. @param {CardFacts} card */
export const faceOf = ({ face }) => inLetters(face);

/**
 * The wording for this game: of two, for holes and for rounds. Of three, for knocking, calling
 * and closing. `text/terms.py` does the same.
 * @type {<T>(set: {tables: CompiledRules}, ...wordings: T[]) => T}
 */
export const inTerms = ({ tables }, ...wordings) =>
  wordings[Math.min(tables.kind === "loose" ? 1 : tables.clears ? 2 : 0, wordings.length - 1)];

/** @param {{tables: CompiledRules}} set */
export const whoKnocked = (set) =>
  inTerms(set, _("Who knocked?"), _("Who called?"), _("Who closed?"));

/** Over a column. @param {{tables: CompiledRules}} set */
export const holeHeading = (set) => inTerms(set, _("Hole"), _("Round"));

/** @type {(game: Game, score: string) => string} */
export const thisHole = (game, score) =>
  inTerms(game, _("{score} this hole", { score }), _("{score} this round", { score }));

/** @param {Seat[]} seats */
export const names = (seats) => listing(seats.map((seat) => seat.name));

/** Who is awaited: by name, while that is short. @param {Seat[]} seats */
export const awaited = (seats) =>
  seats.length > 4 ? ngettext("{count} player", "{count} players", seats.length) : names(seats);

/** @type {(game: Game, seat: number | null) => string} */
export const nameOf = (game, seat) => seatOf(game, seat)?.name ?? _("Someone");

const dates = once(() => new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" }));

/** Exactly noon UTC stands for a day with no time, which is the same day everywhere. @param {string} moment */
export const date = (moment) =>
  dates().format(new Date(moment.replace(/T12:00:00(Z|\+00:00)$/, "T12:00")));

/** @type {(result: string, isProvisional: unknown) => string} */
export const unlessProvisional = (result, isProvisional) =>
  isProvisional ? _("{result} (provisional)", { result }) : result;

/** @param {Context["scorecard"]} scorecard */
export function headline(scorecard) {
  const sides = sidesOf(scorecard);
  const first = sides.filter(({ place }) => place === 1);
  if (!first.length) return _("No leader yet");
  const text = scorecard.finished ? winning(scorecard, first) : leading(first, sides);
  return unlessProvisional(text, scorecard.provisional.length);
}

/** @type {(first: Side[], sides: Side[]) => string} */
function leading(first, sides) {
  const who = first.map(sideName);
  if (first.length > 1) return _("{who} share the lead", { who });
  const gap = Math.min(...sides.map((side) => side.gap || Infinity));
  return ngettext("{who} leads by {gap}", "{who} lead by {gap}", first[0].seats.length, {
    who,
    gap,
  });
}

/** @type {(scorecard: Context["scorecard"], first: Side[]) => string} */
function winning({ game, playoffs, wonByLastHole }, first) {
  const facts = { who: first.map(sideName), total: number(first[0].total) };
  const result =
    first.length > 1
      ? _("{who} share the win on {total}", facts)
      : ngettext("{who} wins on {total}", "{who} win on {total}", first[0].seats.length, facts);
  if (wonByLastHole)
    return inTerms(
      game,
      _("{result}, by the lower last hole", { result }),
      _("{result}, by the lower last round", { result }),
    );
  return playoffs.some(({ stands }) => stands) ? _("{result} after a playoff", { result }) : result;
}

/** @param {Pick<Side, "seats">} side */
export const sideName = ({ seats }) => seats.map((seat) => seat.name).join(" & ");

/** For a hole that the game may no longer have. @type {(game: Game, number: number) => string} */
export const numberedHole = (game, number) =>
  inTerms(game, _("hole {number}", { number }), _("round {number}", { number }));

/** "hole 3", or "playoff". @type {(game: Game, hole: number) => string} */
export function holeName(game, hole) {
  const past = hole - holesOf(game);
  if (past < 1) return numberedHole(game, hole);
  return past > 1 ? _("playoff {number}", { number: past }) : _("playoff");
}

/** @type {(game: Game, hole: number) => string} */
export const holeTitle = (game, hole) => capital(holeName(game, hole));

/** @type {(set: {tables: CompiledRules}, count: number) => string} */
export const holeCount = (set, count) =>
  inTerms(
    set,
    ngettext("{count} hole", "{count} holes", count),
    ngettext("{count} round", "{count} rounds", count),
  );

/** A hand's score, which for a hole sat out waits for the others. @param {ScoredHand} scored */
export const scoreText = ({ total, pending }) => (pending ? SAT_OUT : number(total));

/** In place of a playoff’s number. */
export const PLAYOFF = pgettext("a playoff", "P");

export const SAT_OUT = pgettext("sat out", "out");

/** Why places may not follow from the totals beside them. @param {Context["scorecard"]} scorecard */
export function caveat({ game, complete, regularHoles }) {
  const begun = new Set(
    game.hands.map(({ hole }) => hole).filter((h) => h <= regularHoles && !complete.includes(h)),
  );
  if (!begun.size || !complete.length) return null;
  const numbers = [...begun].sort((a, b) => a - b);
  const holes = inTerms(
    game,
    ngettext("hole {numbers}", "holes {numbers}", numbers.length, { numbers }),
    ngettext("round {numbers}", "rounds {numbers}", numbers.length, { numbers }),
  );
  return _("Places leave out {holes} until every hand is in.", { holes });
}

/** What the cards alone do not show, as in "6 + 10 knock". @type {(scored: ScoredHand, game: Game) => string | null} */
export function working({ hand, score, override, knock, total }, game) {
  /** @type {[number | undefined, string][]} */
  const all = [
    ...(score?.bonuses ?? []).map(
      ({ points }) => /** @type {[number, string]} */ ([points, pgettext("after points", "bonus")]),
    ),
    [
      override?.points,
      override?.kind === "lowest"
        ? pgettext("after points", "lowest")
        : pgettext("after points", "kamikaze"),
    ],
    [
      knock?.points,
      inTerms(
        game,
        pgettext("after points", "knock"),
        pgettext("after points", "call"),
        pgettext("after points", "closing"),
      ),
    ],
    [ownPoints(hand.adjustment), pgettext("after points", "adjustment")],
    [hand.adjustment?.allowance?.points, pgettext("after points", "allowed")],
  ];
  const extras = all.flatMap(([points, why]) => (points ? { points, why } : []));
  const base = extras.reduce((rest, { points }) => rest - points, total);
  const terms = extras.map(
    ({ points, why }) => `${points < 0 ? "−" : "+"} ${Math.abs(points)} ${why}`,
  );
  return extras.length ? [number(base), ...terms].join(" ") : null;
}

/** A few lines for a chat. No columns: its font would not line them up. @type {(scorecard: Context["scorecard"], boasts: Boast[]) => string} */
export function resultText(scorecard, boasts) {
  const { game, regularHoles } = scorecard;
  const lines = sidesOf(scorecard).flatMap((side) => {
    const line = `${sideName(side)}: ${number(side.total)}`;
    const left = side.seats[0].last_hole;
    if (side.place) return `${ordinal(side.place)} ${line}`;
    return left
      ? _("{score} (left after {hole})", { score: line, hole: numberedHole(game, left) })
      : [];
  });
  const title = _("{game}, {holes}: {result}", {
    game: inTerms(game, "⛳ Golf", game.tables.title),
    holes: holeCount(game, regularHoles),
    result: headline(scorecard),
  });
  return [title, ...lines, ...boasts.map((boast) => `${boast.title}.`)].join("\n");
}

/** What is unsent, as in "3 hands". @param {Waiting[]} waiting */
export function unsent(waiting) {
  const cells = waiting.flatMap(({ game, command }) =>
    command.kind === "hand" ? `${game} ${command.hole} ${command.seat}` : [],
  );
  if (cells.length) return ngettext("{count} hand", "{count} hands", new Set(cells).size);
  const starts = waiting.filter(({ command }) => command.kind === "start");
  if (starts.length) return ngettext("{count:,} game", "{count:,} games", starts.length);
  return ngettext("{count} change", "{count} changes", waiting.length);
}

export const NO_READER = _("A photo needs the server, which is out of reach, so tap the cards in.");
