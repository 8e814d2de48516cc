// The scorecard as a picture for a chat, always on light paper.

import { upTo } from "../golf/game.js";
import { sidesOf } from "../golf/story.js";
import { _, pgettext } from "../language.js";
import { appearanceOf } from "./players.js";
import { date, headline, number, ordinal, PLAYOFF, SAT_OUT, scoreText, sideName } from "./words.js";

const [WIDE, EDGE, ROW, BOAST] = [900, 40, 52, 84];
const [FELT, GOLD, PALE_GOLD, INK, SOFT] = ["#17553b", "#f6c850", "#fdf0c8", "#1b2620", "#59655e"];

/** @type {(scorecard: Context["scorecard"], boasts: Boast[]) => Promise<File>} */
export async function drawPicture(scorecard, boasts) {
  const { game, players, regularHoles } = scorecard;
  const sides = sidesOf(scorecard);
  const holes = upTo(scorecard.lastHole).filter((hole) => scorecard.playing(hole).length);
  const top = 160 + BOAST * boasts.length;
  const height = top + 40 + ROW * (holes.length + sides.length + 3);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDE, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const column = (WIDE - 3 * EDGE) / players.length;

  /** @type {(colour: string, top: number, tall: number) => void} */
  function band(colour, top, tall) {
    pen.fillStyle = colour;
    pen.fillRect(0, top, WIDE, tall);
  }
  /** @type {(text: string, x: number, y: number, colour?: string, font?: string, room?: number) => void} */
  function write(text, x, y, colour = INK, font = "28px", room = column) {
    Object.assign(pen, {
      fillStyle: colour,
      font: `${font} system-ui, sans-serif`,
      textBaseline: "middle",
    });
    pen.fillText(text, x, y, room);
  }
  let y = top - 10;
  /** @type {(label: string, cell: (seat: Seat, x: number) => void) => void} */
  function line(label, cell) {
    y += ROW;
    band("#e0dacb", y + ROW / 2, 2);
    write(label, EDGE * 1.3, y, SOFT, "22px");
    for (const [index, seat] of players.entries()) cell(seat, 2 * EDGE + column * (index + 0.5));
  }

  band("#faf7f0", 0, height);
  band(FELT, 0, 160);
  pen.textAlign = "center";
  write(headline(scorecard), WIDE / 2, 60, GOLD, "bold 46px", WIDE - 2 * EDGE);
  write(
    `${game.tables.title} · ${date(game.started_at)}`,
    WIDE / 2,
    116,
    "#fff",
    "26px",
    WIDE - 2 * EDGE,
  );
  for (const [index, { title, note }] of boasts.entries()) {
    const start = 160 + BOAST * index;
    band(PALE_GOLD, start, BOAST - 2);
    write(title, WIDE / 2, start + (note ? 28 : 41), INK, "bold 30px", WIDE - 2 * EDGE);
    write(note, WIDE / 2, start + 61, SOFT, "22px", WIDE - 2 * EDGE);
  }
  line("", (seat, x) => {
    const { colour, initials } = appearanceOf(game, seat);
    pen.fillStyle = getComputedStyle(document.body).getPropertyValue(`--player-${colour}`);
    pen.beginPath();
    pen.arc(x, y - 4, 25, 0, 2 * Math.PI);
    pen.fill();
    write(initials, x, y - 3, "#fff", "bold 22px");
  });
  if (players.some((seat) => scorecard.startOf(seat)))
    line(pgettext("starting totals", "Start"), (seat, x) =>
      write(number(scorecard.startOf(seat)), x, y, SOFT),
    );
  for (const hole of holes) {
    line(hole > regularHoles ? PLAYOFF : `${hole}`, (seat, x) => {
      const scored = scorecard.hand({ hole, seat: seat.number });
      const reset = scorecard.resetAt({ hole, seat: seat.number });
      write(scored ? scoreText(scored) : "–", x, y);
      const note = reset ? `${reset.from}→${number(reset.to)}` : scored?.hand.sat_out && SAT_OUT;
      if (note) write(note, x, y + 19, SOFT, "14px");
    });
  }
  line(_("Total"), (seat, x) =>
    write(number(scorecard.totalAfter(seat, regularHoles)), x, y, INK, "bold 32px"),
  );
  y += 16;
  for (const side of sides) {
    y += ROW;
    const font = side.place === 1 ? "bold 30px" : "28px";
    pen.textAlign = "left";
    write(side.place ? ordinal(side.place) : "–", EDGE, y, SOFT, "24px");
    const initials = side.seats.map((seat) => appearanceOf(game, seat).initials).join(" ");
    write(`${sideName(side)} (${initials})`, 3 * EDGE, y, INK, font, WIDE - 7 * EDGE);
    pen.textAlign = "right";
    write(number(side.total), WIDE - EDGE, y, INK, font);
  }
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([blob], `golf-${game.started_at.slice(0, 10)}.png`, { type: "image/png" });
}
