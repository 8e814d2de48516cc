// The keys: one set for cards, and one for a typed total.

import { CLEARED } from "../golf/grid.js";
import { _, pgettext } from "../language.js";
import { h } from "./dom.js";
import { faceOf } from "./words.js";

const MOST_IN_FIVES = 15;

/** @type {(key: string, face: Child, props?: Props, classes?: string) => VNode} */
const keyButton = (key, face, props, classes = "") =>
  h(
    `button${classes}`,
    { type: "button", tap: { kind: "key", key }, "data-key": key, ...props },
    face,
  );

const KAMIKAZE = _("Kami\u00adkaze");
const SAVE = pgettext("a narrow key", "Save");
const BACKSPACE = { "aria-label": _("Backspace") };
const KEYPAD = { role: "group", "aria-label": _("Keypad") };

/** @type {(tables: CompiledRules, hasKamikaze: boolean) => {across: number, rows: number, spare: number}} */
export function keyLayout({ keys, clears, kind }, hasKamikaze) {
  const isLoose = kind === "loose";
  const count =
    keys.length + [true, clears, isLoose, isLoose && hasKamikaze].filter(Boolean).length;
  const across = count > MOST_IN_FIVES ? 6 : 5;
  const rows = Math.ceil(count / across);
  return { across, rows, spare: rows * across - count };
}

/** @type {(tables: CompiledRules, held: Grid, hasKamikaze: boolean) => VNode} */
export function cardKeys(tables, held, hasKamikaze) {
  const { keys, cards, clears, kind } = tables;
  const { across, spare } = keyLayout(tables, hasKamikaze);
  const buttons = keys.map((card) => {
    const [{ name, tone }, face] = [cards[card], faceOf(cards[card])];
    const classes = `${face.length > 2 ? ".long" : ""}${tone ? `.tone-${tone}` : ""}`;
    return keyButton(
      card,
      face,
      { "aria-label": name, "data-note": card === "X" && name },
      classes,
    );
  });
  // One key takes a spare place.
  const wide = spare ? ".double" : "";
  const isLoose = kind === "loose";
  return h(
    "div.keys",
    { ...KEYPAD, "--across": across },
    buttons,
    clears && keyButton(CLEARED, _("Cleared column"), {}, `.worded${wide}`),
    isLoose &&
      hasKamikaze &&
      keyButton(
        "Kamikaze",
        KAMIKAZE,
        { "aria-label": _("Kamikaze"), "--length": KAMIKAZE.length },
        ".worded",
      ),
    keyButton("Backspace", "⌫", BACKSPACE, clears || isLoose ? "" : wide),
    isLoose &&
      keyButton(
        "Done",
        held[0] ? _("Done") : _("No cards"),
        {},
        `.worded${held[0] ? ".main" : ""}${wide}`,
      ),
  );
}

/** Laid out as a phone's dial, and with the minus that an iPhone's own pad lacks. */
export const TOTAL_KEYS = h(
  "div.digits.keys",
  KEYPAD,
  [..."1234567890"].map((digit) => keyButton(digit, digit)),
  keyButton("-", "−", { "aria-label": _("minus") }),
  keyButton("Backspace", "⌫", BACKSPACE),
  keyButton("Enter", SAVE, { "--length": SAVE.length }, ".long"),
);
