// What a hole and a game have to tell, in words.

import { comeback, holeWinners, placesBefore, sidesOf } from "../golf/story.js";
import { _, listing, ngettext } from "../language.js";
import {
  headline,
  holeName,
  holeTitle,
  inTerms,
  number,
  sideName,
  unlessProvisional,
} from "./words.js";

const MOST_BOASTS = 3;
const MOST_NAMED = 3;

/** Who took a complete hole. @type {(scorecard: Context["scorecard"], hole: number) => string} */
export function holeHeadline(scorecard, hole) {
  const { game, regularHoles, provisional } = scorecard;
  const winners = holeWinners(scorecard, hole);
  const what =
    hole > regularHoles ? _("the playoff") : inTerms(game, _("the hole"), _("the round"));
  const facts = { who: winners.length > MOST_NAMED ? winners.length : winners.map(sideName), what };
  const isDoubtful = provisional.includes(hole);
  if (winners.length > 1) return unlessProvisional(_("{who} share {what}", facts), isDoubtful);
  const result = ngettext(
    "{who} takes {what}",
    "{who} take {what}",
    winners[0]?.seats.length,
    facts,
  );
  return unlessProvisional(andMore(result, scorecard, hole, winners[0]), isDoubtful);
}

/** @type {(result: string, scorecard: Context["scorecard"], hole: number, winner?: Side) => string} */
function andMore(result, scorecard, hole, winner) {
  const leadsAlone = winner?.place === 1 && sidesOf(scorecard)[1]?.place !== 1;
  if (!leadsAlone || hole !== scorecard.played || scorecard.provisional.length) return result;
  if (scorecard.finished) return _("{result}, and the game", { result });
  const [own, ...others] = placesBefore(scorecard, hole);
  return own === 1 && !others.includes(1) ? result : _("{result}, and the lead", { result });
}

/** A complete hole, for a voice. @type {(scorecard: Context["scorecard"], hole: number) => string} */
export function holeAloud(scorecard, hole) {
  /** @param {number} points */
  const said = (points) => (points < 0 ? _("minus {number}", { number: -points }) : points);
  const scores = sidesOf(scorecard)
    .filter(({ seats }) => scorecard.playing(hole).includes(seats[0]))
    .map(({ seats, total }) => {
      const who = listing(seats.map((seat) => seat.name));
      return _("{who}: {score}, total {total}.", {
        who,
        score: said(scorecard.sideScore(seats, hole)),
        total: said(total),
      });
    });
  const standing = headline(scorecard).replace(/−(\d+)/, (_signed, size) => `${said(-size)}`);
  return [`${holeTitle(scorecard.game, hole)}.`, ...scores, `${standing}.`].join(" ");
}

/** What the server found in the group's history, and then what the phone knows. @type {(context: Context) => Boast[]} */
export function boastsOf({ scorecard, game, records }) {
  const boasts = [...(records?.boasts ?? [])];
  const back = comeback(scorecard);
  if (back) {
    const note = _("From {gap} behind after {hole}", {
      gap: back.behind,
      hole: holeName(game, back.hole),
    });
    boasts.push({
      kind: "comeback",
      mark: "↗",
      title: _("A comeback for {names}", { names: sideName(back.side) }),
      note,
    });
  }
  return boasts.slice(0, MOST_BOASTS);
}
