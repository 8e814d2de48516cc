// The page's view of the Python that runs in the service worker.

import { LANGUAGE, WORDING } from "../language.js";
import { ROOT } from "../sync/addresses.js";
import { forgetCrashes, keepsCrashing, noteStart } from "./crashes.js";

const ASK_MS = 1000;
const WORKER = `${ROOT}/worker.js`;

/** @type {PythonStatus} */
export let python = { state: "starting" };
/** Called with each report, whether or not it is news. @type {Set<() => void>} */
const listeners = new Set();
let installing = false;

/** Install the worker, start its Python, and keep that alive while this page is in view. @param {() => void} onChange */
export function watchPython(onChange) {
  let seen = "";
  listeners.add(() => {
    const before = seen;
    seen = JSON.stringify(python);
    if (seen !== before) onChange();
  });
  navigator.serviceWorker?.addEventListener("message", ({ data }) => report(data));
  navigator.serviceWorker?.startMessages();
  const askIfInView = () => document.hidden || ask();
  setInterval(askIfInView, ASK_MS);
  addEventListener("visibilitychange", () => (document.hidden ? onLeaving() : ask()));
  addEventListener("pagehide", onLeaving);
  askIfInView();
}

/** Leaving in mid-start is no crash. */
function onLeaving() {
  if (!keepsCrashing()) forgetCrashes();
}

/** @param {PythonStatus} status */
function report(status) {
  python = status;
  if (status.state === "starting" && !document.hidden) noteStart();
  else if (!keepsCrashing()) forgetCrashes();
  for (const listener of listeners) listener();
}

/** @param {boolean} [retry] After a failure. */
export async function ask(retry = false) {
  if (retry) forgetCrashes();
  if (keepsCrashing()) return report({ state: "failed", fault: "python", hasDatabase: true });
  if (python.state === "starting") noteStart();
  const workers = navigator.serviceWorker;
  const active =
    workers?.controller ?? (await workers?.getRegistration(WORKER).catch(() => {}))?.active;
  // A site under a shorter path has a worker of its own.
  if (active && new URL(active.scriptURL).pathname === WORKER)
    active.postMessage({
      retry,
      claim: !workers.controller,
      cookies: `language=${LANGUAGE}; letters=${WORDING.letters}`,
    });
  else if (!installing && (retry || python.state !== "failed")) await install();
}

async function install() {
  installing = true;
  if (python.state !== "stalled") report({ state: "downloading", share: 0 });
  const fault = await register();
  // The browser does not say why it failed. If the host answers, it was not the signal.
  if (fault) report((await hostAnswers()) ? { state: "failed", fault } : { state: "stalled" });
  installing = false;
  if (!fault) ask();
}

/** @returns {Promise<PythonStatus["fault"]>} */
async function register() {
  const registering = navigator.serviceWorker?.register(WORKER, { type: "module" });
  const registration = await registering?.catch(() => {});
  if (!registration) return "browser";
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return registration.active ? undefined : "store";
}

/** It must be the whole file, since the signal may last for a part. */
const hostAnswers = () =>
  fetch(WORKER)
    .then(async (response) => response.ok && (await response.text()).startsWith("const RELEASE"))
    .catch(() => false);

/**
 * Call `listener` with each report from now on, until the returned function is called.
 * @param {() => void} listener
 */
export function onReport(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Waits while Python downloads or starts, and rejects if it cannot. No request may reach the host. */
export async function pythonReady() {
  while (["downloading", "starting"].includes(python.state)) {
    await new Promise((resolve) => {
      const stop = onReport(() => resolve(stop()));
    });
  }
  if (python.state !== "ready" || !navigator.serviceWorker.controller)
    throw new Error(python.state);
}
