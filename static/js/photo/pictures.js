// The photo on the screen: the table with its hands outlined, and one card enlarged.

import { _ } from "../language.js";
import { h } from "../screens/dom.js";

/** @typedef {{corners: Point[][], colour?: number, initials: string, doubts: number[]}} Marked */

/** @type {(points: Point[]) => Point} */
const middleOf = (points) => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/** @type {(a: Point, b: Point) => number} */
const between = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point[]} points */
const closed = (points) => `M${points.join("L")}Z`;

/** @param {Shot} shot */
const imageOf = ({ url, width, height }, props = {}) =>
  h("image", { href: url, width, height, ...props });

/**
 * A polygon round a hand, through the outermost point of each corner card.
 * @type {(corners: Point[][], columns: number) => Point[]}
 */
function outlineOf(corners, columns) {
  const middle = middleOf(corners.flat());
  return [0, columns - 1, corners.length - 1, corners.length - columns].map((slot) => {
    const [[x, y]] = [...corners[slot]].sort((a, b) => between(b, middle) - between(a, middle));
    return [x + (x - middle[0]) * 0.08, y + (y - middle[1]) * 0.08];
  });
}

/** The photo, cropped as close to the hands as it can be. @type {(shot: Shot, hands: Marked[], columns: number) => VNode} */
export function tablePicture(shot, hands, columns) {
  const outlines = hands.map(({ corners }) => outlineOf(corners, columns));
  const [xs, ys] = [0, 1].map((axis) => outlines.flat().map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const radius = Math.max(width, 1.3 * height) / 24;
  const marks = hands.map(({ corners, colour, initials, doubts }, at) => {
    const d = closed(outlines[at]);
    // On a corner, where it hides no card.
    const [x, y] = [...outlines[at]].sort((a, b) => a[0] + a[1] - b[0] - b[1])[0];
    return h(
      "g.outline",
      { "data-colour": colour },
      doubts.map((slot) => h("path.doubt", { d: closed(corners[slot]) })),
      h("path.halo", { d }),
      h("path", { d }),
      initials && h("circle", { cx: x, cy: y, r: radius }),
      h("text", { x, y, "font-size": radius * 0.95 }, initials),
    );
  });
  const pad = radius * 1.2;
  const viewBox = [left - pad, top - pad, width + 2 * pad, height + 2 * pad].join(" ");
  const label = { role: "img", "aria-label": _("The photo, with each hand outlined") };
  return h("svg.shot", { viewBox, ...label }, imageOf(shot), marks);
}

/**
 * One card, straightened, and turned the way up that is nearest to the photo's.
 * @type {(shot: Shot, corners: Point[]) => VNode}
 */
export function cardPicture(shot, corners) {
  const upright = corners[0][1] + corners[1][1] < corners[2][1] + corners[3][1];
  const [a, b, c, d] = upright ? corners : [...corners.slice(2), ...corners.slice(0, 2)];
  const across = [0, 1].map((axis) => (b[axis] - a[axis] + c[axis] - d[axis]) / 2 / 70);
  const down = [0, 1].map((axis) => (d[axis] - a[axis] + c[axis] - b[axis]) / 2 / 100);
  const area = across[0] * down[1] - across[1] * down[0];
  const inverse = [down[1], -across[1], -down[0], across[0]].map((part) => part / area);
  const [x, y] = middleOf(corners);
  const transform = `matrix(${inverse} 0 0) translate(${-x} ${-y})`;
  const ring = h("path.ring", { d: "M-40,-55H40V55H-40Z" });
  const label = { role: "img", "aria-label": _("This card in the photo") };
  return h("svg.shot", { viewBox: "-44 -58 88 116", ...label }, imageOf(shot, { transform }), ring);
}
