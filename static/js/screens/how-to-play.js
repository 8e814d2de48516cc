// How to play: five steps to swipe through, and the answers to the usual arguments.

import { upTo } from "../golf/game.js";
import { _ } from "../language.js";
import { h } from "./dom.js";
import { grid, lyingCards } from "./grid.js";

/** `cards` says which cards are needed. @type {(tables: CompiledRules, sheet: RuleSheet, cards: string) => Child} */
export function howToPlay(tables, { steps, answers }, cards) {
  const lessons = steps.map(({ title, text, picture }, index) =>
    h(
      "li",
      {},
      picture && drawn(tables, picture),
      h("h2", {}, steps.length > 1 && `${index + 1}. `, title),
      h("p", {}, text),
    ),
  );
  const dots = upTo(steps.length).map((step) =>
    h(
      "button",
      {
        "data-lesson": step - 1,
        "aria-label": _("Step {number}", { number: step }),
        "aria-current": step === 1,
      },
      step,
    ),
  );
  const all = [...answers, { question: _("Which cards do we need?"), text: cards }].map(
    ({ question, text }) => h("div", {}, h("dt", {}, question), h("dd", {}, text)),
  );
  return [
    h(
      "div.teaching",
      {},
      h("ol.lessons", { tabindex: 0, "aria-label": _("Steps") }, lessons),
      steps.length > 1 && h("div.dots", {}, dots),
    ),
    h("dl.answers.list", {}, all),
    h("button.button.quiet", { "data-print": "" }, _("Print")),
  ];
}

/** The words beside it say all that it shows. @type {(tables: CompiledRules, picture: Picture) => VNode} */
function drawn(tables, { cards, marked, discard, cry, is_scored }) {
  // A loose hand is dealt in a square, and added up in a row.
  const columns = tables.kind !== "loose" ? tables.columns : is_scored ? cards.length : 2;
  return h(
    "div.felt.scene",
    { "aria-hidden": "true", "--across": columns + (discard || cry ? 3 : 1) },
    discard && lyingCards(tables, [null, discard], 2, marked.length ? [1] : []),
    discard && marked.length > 0 && h("span.arrow", {}, "➜"),
    is_scored ? grid(tables, cards, -1, false) : lyingCards(tables, cards, columns, marked),
    cry && h("span.cry", {}, cry),
  );
}

/** The browser does the swiping, so the numbers under the steps follow it and are not state. */
export function listenToLessons() {
  addEventListener("click", ({ target }) => {
    const control = /** @type {Element} */ (target).closest("[data-lesson], [data-print]");
    const lessons = document.querySelector(".lessons");
    if (!control || !lessons) return;
    if (control.hasAttribute("data-print")) return print();
    const lesson = lessons.children[Number(control.getAttribute("data-lesson"))];
    lessons.scrollBy(lesson.getBoundingClientRect().x - lessons.getBoundingClientRect().x, 0);
  });
  /** @param {Event} event */
  function markStep({ target }) {
    if (!(target instanceof Element && target.matches(".lessons"))) return;
    const shown = Math.round((target.scrollLeft / target.scrollWidth) * target.children.length);
    for (const [index, dot] of document.querySelectorAll("[data-lesson]").entries())
      dot.setAttribute("aria-current", `${index === shown}`);
  }
  addEventListener("scroll", markStep, true);
}
