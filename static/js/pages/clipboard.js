// Plain HTTP has no `navigator.clipboard`, so the old way of copying comes first.

/** Returns whether it worked. `within` must not be inert. @type {(text: string, within?: Element) => Promise<boolean>} */
export async function copyText(text, within = document.body) {
  const box = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  within.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  try {
    if (!copied) await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
