// For a moment after the screen changes, a clear cover takes any tap that was meant for the old one.

const COVER_MS = 400;
const FINGER_PX = 56;

/** @param {{x: number, y: number, width: number, height: number}} area */
export function shield({ x, y, width, height }) {
  const cover = document.createElement("div");
  cover.className = "shield";
  cover.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  // A browser would pass a tap on anything inert to the nearest button.
  cover.onclick = () => {};
  document.body.append(cover);
  setTimeout(() => cover.remove(), COVER_MS);
}

/** @type {(point: {x: number, y: number}) => void} */
export const shieldAround = ({ x, y }) =>
  shield({ x: x - FINGER_PX / 2, y: y - FINGER_PX / 2, width: FINGER_PX, height: FINGER_PX });

export const shieldAll = () => shield({ x: 0, y: 0, width: innerWidth, height: innerHeight });
