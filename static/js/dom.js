// Building and updating the page. Text always goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The JSON that the server put in the page. */
export const pageData = () => JSON.parse(byId("state").textContent ?? "");

/** @param {number | string} points */
export const number = (points) => `${points}`.replace("-", "−");

/** @param {Child[]} children */
const nodes = (children) =>
  /** @type {unknown[]} */ (children)
    .flat(9)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(`${child}`)));

/**
 * @param {string} spec A tag and its classes, as in "p.hint".
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {Child[]} children
 */
export function el(spec, attributes, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Change only what differs, so that an update never takes a button from under a finger.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function morph(parent, ...children) {
  const wanted = nodes(children);
  wanted.forEach((next, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(next);
    else if (old.isEqualNode(next)) return;
    else if (old instanceof Element && next instanceof Element && old.tagName === next.tagName) {
      for (const { name } of [...old.attributes]) {
        if (!next.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of next.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      morph(old, ...next.childNodes);
    } else old.replaceWith(next);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * Handle taps on every element, now or later, that has this `data-` attribute.
 * @param {string} name
 * @param {(value: string, element: HTMLElement) => void} handle
 */
export function onTap(name, handle) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(`[data-${name}]`);
    if (element instanceof HTMLElement) handle(element.dataset[name] ?? "", element);
  });
}
