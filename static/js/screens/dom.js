// Screens are described as plain values, and only what differs is changed on the page. Text always
// goes in as text.

const SVG = ["svg", "g", "path", "polyline", "circle", "text"];
const MEANINGS = ["tap", "submit", "field"];

/** What each element was last drawn from. @type {WeakMap<Element, VNode>} */
const drawn = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element | null} element */
export const propsOf = (element) => (element && drawn.get(element)?.props) ?? {};

/**
 * @param {string} spec A tag and its classes, as in "p.hint".
 * @param {Props} props
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(spec, props, ...children) {
  const [tag, ...classes] = spec.split(".");
  // An absent child keeps its place as empty text, so that those after it are not drawn again.
  const flat = /** @type {unknown[]} */ (children)
    .flat(9)
    .map((child) =>
      child && typeof child === "object" ? child : `${child === 0 ? 0 : child || ""}`,
    );
  const all = classes.length ? { ...props, class: classes.join(" ") } : props;
  return { tag, props: all, children: /** @type {VNode["children"]} */ (flat) };
}

/** @type {(parent: Element, ...children: Child[]) => void} */
export const render = (parent, ...children) => update(parent, h("", {}, children));

/** @type {(element: Element, next: VNode) => void} */
function update(element, next) {
  const { props, children } = drawn.get(element) ?? {
    props: /** @type {Props} */ ({}),
    children: null,
  };
  if (!children) element.replaceChildren();
  drawn.set(element, next);
  for (const name of Object.keys({ ...props, ...next.props })) {
    if (props[name] !== next.props[name]) setProp(element, name, next.props[name]);
  }
  next.children.forEach((child, index) => {
    const old = children?.[index];
    if (child === old) return;
    const node = element.childNodes[index];
    if (typeof child === "object" && alike(old, child))
      update(/** @type {Element} */ (node), child);
    else if (node) node.replaceWith(create(child));
    else element.append(create(child));
  });
  while (element.childNodes.length > next.children.length) element.lastChild?.remove();
}

/** An element is kept only for one with the same tag and first class. @type {(old: VNode | string | undefined, next: VNode) => boolean} */
function alike(old, next) {
  /** @param {VNode} node */
  const kind = ({ props }) => `${props.class}`.split(" ", 1)[0];
  return typeof old === "object" && old.tag === next.tag && kind(old) === kind(next);
}

/** @param {VNode | string} child */
function create(child) {
  if (typeof child === "string") return child;
  const element = SVG.includes(child.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", child.tag)
    : document.createElement(child.tag);
  update(element, child);
  return element;
}

/** @type {(element: Element, name: string, value: unknown) => void} */
function setProp(element, name, value) {
  if (MEANINGS.includes(name)) return;
  const input = /** @type {HTMLInputElement} */ (element);
  // The security policy forbids a style attribute, but not setting a variable.
  if (name.startsWith("--")) input.style.setProperty(name, `${value ?? ""}`);
  else if (name === "value") input.value = `${value}`;
  else if (value === false || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}
