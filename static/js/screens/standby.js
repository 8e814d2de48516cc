// Laying a view out is most of a slow phone's work on a tap. So the views that one tap could bring
// up are drawn between taps, out of sight, and then need only what differs.

import { activeDraft } from "../entry/draft.js";
import { CARDS } from "../entry/places.js";
import { Scorecard } from "../golf/scorecard.js";
import { cardsView } from "./cards.js";
import { h } from "./dom.js";
import { scorecardView } from "./scorecard.js";
import { summary } from "./summary.js";

// What scripts and keyboards find a control by belongs to the view that is showing.
const HOOKS = ["id", "data-key", "data-total", "data-next", "data-again", "data-seat", "data-slot"];

/** Each view has a layer of its own, so that it keeps its elements. @type {Layers} */
export const NO_LAYERS = { entry: null, summary: null, board: null, other: null };

/** The views that could come next. @type {(scene: Scene) => Layers} */
export function standbyViews(scene) {
  const draft = activeDraft({ ...scene.state, place: CARDS }, scene);
  const views = [scorecardView(scene, null)];
  if (scene.canEdit)
    views.push(cardsView({ ...scene, draft }, null), summary(asIfComplete(scene), null));
  return { ...NO_LAYERS, ...Object.fromEntries(views.map(({ layer, body }) => [layer, body])) };
}

/** With a guess for each missing hand, most rows are already where they will end. @param {Scene} scene */
function asIfComplete(scene) {
  const { hole } = scene.state;
  const guess = scene.scorecard.hands(hole).find(({ pending }) => !pending)?.hand;
  if (!guess) return scene;
  const guessed = scene.scorecard
    .missing(hole)
    .map(({ number }) => ({ ...guess, hole, seat: number }));
  return {
    ...scene,
    scorecard: new Scorecard({ ...scene.game, hands: [...scene.game.hands, ...guessed] }),
  };
}

/** @type {(layers: Layers, showing: keyof Layers) => VNode} */
export function stack(layers, showing) {
  const drawn = Object.entries(layers).map(([name, body]) =>
    name === showing
      ? h("div.layer", {}, body)
      : h("div.layer.standby", { "aria-hidden": "true" }, body && unhooked(body)),
  );
  return h("div.layers", {}, drawn);
}

/** @type {WeakMap<VNode, VNode>} */
const unhookedBefore = new WeakMap();

/** The same node each time, so that an unchanged view costs nothing to draw. @type {(node: VNode) => VNode} */
function unhooked(node) {
  const copy = unhookedBefore.get(node) ?? withoutHooks(node);
  unhookedBefore.set(node, copy);
  return copy;
}

/** A part with no hooks stays the very same node, which drawing then passes over. @type {(node: VNode) => VNode} */
function withoutHooks(node) {
  const children = node.children.map((child) =>
    typeof child === "string" ? child : withoutHooks(child),
  );
  const hooks = HOOKS.filter((name) => name in node.props);
  if (!hooks.length && children.every((child, index) => child === node.children[index]))
    return node;
  const props = { ...node.props };
  for (const name of hooks) delete props[name];
  return { ...node, props, children };
}
