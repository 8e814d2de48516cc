// What both live pages say about the connection, and following the table to a rematch.

import { el } from "./dom.js";
import { table } from "./table.js";

const { rematch: known } = table.state;

/** @type {(text: Child, action?: Child) => HTMLElement} */
export const notice = (text, action) =>
  el("div.notice", { role: "status" }, el("p", {}, text), action);

export const rematchUrl = () => table.url.replace(/\w+$/, table.state.rematch ?? "");

/** Only a rematch that began while this page was open, and never with a hand still to send. */
export function followRematch() {
  const { rematch, finished } = table.state;
  if (rematch !== known && finished && !table.outbox.length) location.assign(rematchUrl());
}

export const goneNotice = () =>
  table.gone &&
  notice("This link no longer works. Ask for the new one: any waiting hands are kept for it.");
