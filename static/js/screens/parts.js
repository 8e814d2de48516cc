// Small pieces that several screens use.

import { handAt, knockerOf, NOBODY } from "../golf/game.js";
import { _ } from "../language.js";
import { writeAddress } from "../sync/addresses.js";
import { h } from "./dom.js";
import { appearanceOf, badge } from "./players.js";
import { inTerms, numberedHole, whoKnocked } from "./words.js";

/** @type {(label: Child, tap: PhoneEvent, props?: Props) => VNode} */
export const link = (label, tap, props) =>
  h("button.link", { type: "button", tap, ...props }, label);

/** @type {(label: Child, tap: PhoneEvent, props?: Props) => VNode} */
export const button = (label, tap, props) =>
  h("button.button", { type: "button", tap, ...props }, label);

/** @type {(label: Child, tap: PhoneEvent, props?: Props) => VNode} */
export const quiet = (label, tap, props) =>
  h("button.button.quiet", { type: "button", tap, ...props }, label);

/** @type {(props: Props, title: string, note?: string) => VNode} */
export const item = (props, title, note) =>
  h(props.href ? "a.item" : "button.item", props, h("b", {}, title), note && h("small", {}, note));

/** The browser keeps whether it is open. @type {(title: Child, ...body: Child[]) => VNode} */
export const fold = (title, ...body) => h("details.fold", {}, h("summary", {}, title), body);

/** @type {(view: View, cell?: Cell | null) => EntryEvent} */
export const goTo = (view, cell = null) => ({ kind: "go", place: { view, cell } });

/** @type {(question: Question | null) => EntryEvent} */
export const asking = (question) => ({ kind: "ask", question });

/** @type {(effect: Effect) => EntryEvent} */
export const doing = (effect) => ({ kind: "effect", effect });

/** The props of a link that opens a view without a request. @type {(scene: Scene, view: View) => Props} */
export const leadingTo = ({ key, game }, view) => ({
  href: writeAddress({ key, game: game.id, place: { view, cell: null } }),
  tap: goTo(view),
});

/** @param {string} name */
export const named = (name) => h("bdi", {}, name);

/** A player to choose in a question. @type {(game: Game, seat: Seat, tap: EntryEvent, note?: Child) => VNode} */
export const person = (game, seat, tap, note) =>
  h(
    "button.person.button.quiet",
    { type: "button", tap },
    badge(game, seat),
    h("span", {}, named(seat.name), note),
  );

/** @type {(scene: Scene, hole: number) => Child} */
export function knockQuestion({ game, scorecard }, hole) {
  const knocker = knockerOf(game, hole);
  const players = scorecard
    .playing(hole)
    .filter(({ number }) => !handAt(game, { hole, seat: number })?.sat_out);
  /** @type {(seat: number, name: string, face: Child) => VNode} */
  const choice = (seat, name, face) => {
    const props = { "aria-label": name, "aria-pressed": `${seat === knocker}` };
    return h("button", { tap: { kind: "knock", hole, seat }, ...props }, face);
  };
  const facts = { hole: numberedHole(game, hole) };
  return h(
    "div.knock",
    {
      role: "group",
      "aria-label": inTerms(
        game,
        _("Who knocked on {hole}?", facts),
        _("Who called on {hole}?", facts),
        _("Who closed on {hole}?", facts),
      ),
      "data-many": players.length > 3,
    },
    h(
      "p",
      {},
      h("b", {}, whoKnocked(game)),
      knocker === null && h("small", {}, " ", _("Provisional until you say.")),
    ),
    h(
      "div.knockers",
      { "--count": players.length },
      players.map((seat) =>
        choice(seat.number, seat.name, [badge(game, seat), named(appearanceOf(game, seat).short)]),
      ),
      choice(NOBODY, _("Nobody"), h("span.nobody", {}, _("Nobody"))),
    ),
  );
}
