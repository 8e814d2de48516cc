// Python's life in this worker: downloading, starting, answering requests, and failing.

import { DownloadError, downloadPython } from "./files.js";
import { loadInterpreter } from "./interpreter.js";
import { NAME, StoreError, worker } from "./scope.js";
import { Site } from "./site.js";
import { readFact } from "./store.js";

const RETRY_MS = 3000;
// With no Python, there is no catalogue to word this from.
const NOT_STARTED = "The rest of the app cannot start on this phone just now.";

/** @type {PythonStatus} */
export let status = { state: "starting" };
/** @type {Site | null} */
let site = null;
/** @type {Promise<void> | null} */
let starting = null;

/**
 * One request at a time has the database, across all workers: during an upgrade there are two.
 * @type {<T>(work: () => Promise<T>) => Promise<T>}
 */
const exclusively = (work) => navigator.locks.request(NAME, work);

/** Resolves when `status` says how it went. A failure stands until `startAgain`. */
export function start() {
  starting ??= begin().catch(fail);
  return starting;
}

export function startAgain() {
  if (status.state !== "failed") return;
  status = { state: "starting" };
  starting = null;
}

async function begin() {
  await downloadPython((share) => {
    status = { state: "downloading", share };
  });
  status = { state: "starting" };
  const started = site ?? new Site(await loadInterpreter());
  await exclusively(() => started.refresh());
  site = started;
  status = { state: "ready" };
}

/** @param {unknown} error */
async function fail(error) {
  console.error(error);
  if (error instanceof DownloadError) {
    status = { state: "stalled", share: status.share };
    setTimeout(() => {
      starting = null;
    }, RETRY_MS);
    // The host may have a newer release, and no longer this one's files.
    worker.registration.update().catch(() => {});
    return;
  }
  const hasDatabase = Boolean(await readFact("stamp").catch(() => null));
  status = {
    state: "failed",
    fault: error instanceof StoreError ? "store" : "python",
    hasDatabase,
  };
}

/** @type {(request: PlainRequest) => Promise<Response>} */
export async function respond(request) {
  try {
    return await attempt(request, "");
  } catch (error) {
    console.error(error);
    if (error instanceof StoreError) status = { state: "ready", fault: "store" };
    const refusal = error instanceof StoreError ? "store" : "memory";
    // The app words the refusal as a page or as JSON, if it can still open the database.
    return attempt(request, refusal).catch(() => unavailable());
  }
}

/** @type {(request: PlainRequest, refusal: string) => Promise<Response>} */
async function attempt(request, refusal) {
  await start();
  const running = site;
  if (!running || status.state !== "ready") return unavailable();
  try {
    const { response, wrote } = await exclusively(() => running.respond(request, refusal));
    if (wrote) status = { state: "ready" };
    return response;
  } catch (error) {
    // Flask turns its own errors into responses, so this interpreter cannot be trusted again.
    if (!(error instanceof StoreError) && site === running) {
      site = starting = null;
      status = { state: "starting" };
    }
    throw error;
  }
}

const unavailable = () =>
  Response.json({ error: NOT_STARTED }, { status: 503, headers: { "Retry-After": "2" } });
