// Saving a file on the device.

import { HAS_SERVER } from "../edition.js";
import { _ } from "../language.js";
import { shieldAll } from "../screens/shield.js";
import { copyText } from "./clipboard.js";

/**
 * An iPhone's home-screen app shows a download as a preview with no way back. There the file goes
 * to the share sheet or, on plain HTTP, which has none, to the clipboard if it is text.
 * Resolves to whether it is known to be saved.
 * @param {File} file
 */
export async function saveFile(file) {
  if (!("standalone" in navigator && navigator.standalone)) return downloadLink(file);
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    // A picture is on the screen already, to be held and sent from there.
    if (/** @type {Error} */ (error).name === "AbortError" || file.type.startsWith("image/"))
      return false;
    if (/^(text\/|application\/json)/.test(file.type)) {
      const advice = _(
        "A home-screen app cannot save files here. Copy the text, and keep it as {file}.",
        { file: file.name },
      );
      offerToCopy(advice, _("Copy the text"), await file.text());
      return false;
    }
    // Safari does not have the phone edition's games.
    if (!HAS_SERVER) return downloadLink(file);
    const advice = _(
      "A home-screen app cannot save this file. Open this page in Safari, and download it there.",
    );
    offerToCopy(advice, _("Copy this page’s link"), location.href);
    return false;
  }
}

/** @param {File} file */
function downloadLink(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** Copying needs a tap of its own. @type {(advice: string, label: string, text: string) => void} */
function offerToCopy(advice, label, text) {
  const dialog = document.createElement("dialog");
  const form = Object.assign(document.createElement("form"), {
    method: "dialog",
    className: "stack",
  });
  /** @type {(tag: string, textContent: string, className?: string) => HTMLElement} */
  const add = (tag, textContent, className = "") =>
    form.appendChild(Object.assign(document.createElement(tag), { textContent, className }));
  add("p", advice);
  const copy = add("button", label, "button");
  copy.onclick = async (event) => {
    event.preventDefault();
    copy.textContent = (await copyText(text, form))
      ? _("Copied ✓")
      : _("This browser would not copy it");
  };
  add("button", _("Close"), "button quiet").onclick = () => dialog.remove();
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  shieldAll(dialog);
}
