// The Flask app on the stored database. Its callers hold the lock.

import { ROOT } from "./scope.js";
import { noteFact, readFact, readFile, sameBytes, writeFile } from "./store.js";

const WITHOUT_BODY = [204, 304];

export class Site {
  #pyodide;
  /** `Site` in `wsgi.py`. @type {import("pyodide/ffi").PyProxy | null} */
  #python = null;
  #path = "";
  /** The file as it is in the store. @type {Uint8Array} */
  #stored = new Uint8Array();
  /** The store's stamp when Python's file was the same. null once it may differ. @type {string | null | undefined} */
  #stamp = null;

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
  }

  /** Open the stored database again if another worker has changed it, or a write was not stored. */
  async refresh() {
    const stamp = await readFact("stamp");
    if (stamp === this.#stamp) return;
    const [stored, cookie] = [await readFile("database"), await readFact("cookie")];
    const { FS } = this.#pyodide;
    this.#python?.discard();
    this.#python?.destroy();
    this.#python = this.#stamp = null;
    // A new app as well, because its caches go by revisions that may be used again.
    const folder = `/data/${crypto.randomUUID()}`;
    this.#path = `${folder}/scorekeeper.sqlite3`;
    this.#stored = stored;
    FS.mkdirTree(folder);
    FS.writeFile(this.#path, stored);
    const wsgi = this.#pyodide.pyimport("phone_edition.wsgi");
    const python = wsgi.Site(folder, location.origin + ROOT, cookie ?? "");
    this.#python = python;
    python.checkpoint();
    if (sameBytes(FS.readFile(this.#path), stored)) this.#stamp = stamp;
    else await this.#store(python.copy_before_upgrade && FS.readFile(python.copy_before_upgrade));
  }

  /**
   * Returns only once any change is stored. `wrote` says whether there was one.
   * @type {(request: PlainRequest, refusal?: string) => Promise<{response: Response, wrote: boolean}>}
   */
  async respond({ method, url, headers, body, cookies }, refusal = "") {
    await this.refresh();
    const python = /** @type {import("pyodide/ffi").PyProxy} */ (this.#python);
    const [stamp, { cookie }] = [this.#stamp, python];
    this.#stamp = null;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const given = [headers, body].map((value) => this.#pyodide.toPy(value));
    const answer = python.respond(method, url, ...given, `zone=${zone}; ${cookies}`, refusal);
    const [status, fields, data] = answer.toJs({ create_pyproxies: false });
    for (const proxy of [...given, answer]) proxy.destroy();
    const wrote = python.checkpoint();
    if (wrote) await this.#store();
    else {
      this.#stamp = stamp;
      if (python.cookie !== cookie) await noteFact("cookie", python.cookie);
    }
    const response = new Response(WITHOUT_BODY.includes(status) ? null : data, {
      status,
      headers: fields,
    });
    return { response, wrote };
  }

  /** @param {Uint8Array} [copy] */
  async #store(copy) {
    const file = this.#pyodide.FS.readFile(this.#path);
    this.#stamp = await writeFile({
      file,
      before: this.#stored,
      cookie: this.#python?.cookie,
      copy,
    });
    this.#stored = file;
  }
}
