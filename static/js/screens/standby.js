// Laying a view out is most of a slow phone's work on a tap. So the views that one tap could bring
// up are drawn between taps, out of sight, and then need only what differs.

import { activeDraft } from "../entry/draft.js";
import { CARDS } from "../entry/places.js";
import { cardsView } from "./cards.js";
import { h } from "./dom.js";
import { scorecardView } from "./scorecard.js";
import { summary } from "./summary.js";

// What scripts and keyboards find a control by belongs to the view that is showing.
const HOOKS = [
  "id",
  "tap",
  "data-key",
  "data-total",
  "data-next",
  "data-again",
  "data-seat",
  "data-slot",
];

/** Each view has a layer of its own, so that it keeps its elements. @type {Layers} */
export const NO_LAYERS = { entry: null, summary: null, board: null, other: null };

/** The views that could come next. @type {(scene: Scene) => Layers} */
export function standbyViews(scene) {
  const draft = activeDraft({ ...scene.state, place: CARDS }, scene);
  const views = [scorecardView(scene, null)];
  if (scene.canEdit) views.push(cardsView({ ...scene, draft }, null), summary(scene, null));
  return { ...NO_LAYERS, ...Object.fromEntries(views.map(({ layer, body }) => [layer, body])) };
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

/** @type {(node: VNode) => VNode} */
function withoutHooks(node) {
  /** @type {Props} */
  const props = {};
  for (const name in node.props) if (!HOOKS.includes(name)) props[name] = node.props[name];
  const children = node.children.map((child) =>
    typeof child === "string" ? child : withoutHooks(child),
  );
  return { ...node, props, children };
}
