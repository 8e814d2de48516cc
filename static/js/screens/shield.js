// One tap is one action: for a moment, a clear cover takes any tap that was meant for what is gone.

const COVER_MS = 400;
const FINGER_PX = 56;
// Two fives are two taps on one key, and so are two cards taken back.
const REPEATING = '.keys button:not([data-key="-"], [data-key="Enter"])';

/** The latest is the only one: a tap elsewhere shows that the finger has moved on. @type {HTMLElement | undefined} */
let cover;

/** @type {(area: {x: number, y: number, width: number, height: number}, parent?: Element) => void} */
export function shield({ x, y, width, height }, parent = document.body) {
  cover?.remove();
  const made = document.createElement("div");
  made.className = "shield";
  made.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  // A browser would pass a tap on anything inert to the nearest button.
  made.onclick = () => {};
  cover = parent.appendChild(made);
  setTimeout(() => made.remove(), COVER_MS);
}

/** For what comes up with no tap. Only its own child can cover a modal dialog. @param {Element} [parent] */
export const shieldAll = (parent) =>
  shield({ x: 0, y: 0, width: innerWidth, height: innerHeight }, parent);

/**
 * Carry out a tap, and cover its place. Keys stay open for as long as the screen stays, and then
 * all are covered, since the finger may be on its way to any of them.
 * @param {Element} control
 * @param {{x: number, y: number}} finger
 * @param {() => boolean} act Returns whether it brought up another screen.
 */
export function shieldTap(control, { x, y }, act) {
  const keys = control.closest(".keys")?.getBoundingClientRect();
  const repeats = control.matches(REPEATING);
  if (act() && keys) shield(keys);
  else if (repeats) cover?.remove();
  else shield({ x: x - FINGER_PX / 2, y: y - FINGER_PX / 2, width: FINGER_PX, height: FINGER_PX });
}
