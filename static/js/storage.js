// What outlives a reload. If the browser refuses to store, it lasts as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(`golf:1:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`golf:1:${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}
