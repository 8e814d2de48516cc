/** One download: Pyodide, or a zip of Python. `hash` and `size` are of the gzipped file. */
interface Part {
  name: string;
  file: string;
  hash: string;
  size: number;
}

interface Release {
  /** The front page. It is in the worker, so that a host's cache cannot pair it with another release. */
  page: string;
  files: string[];
  parts: Part[];
}

// `build.js` supplies both.
declare const RELEASE: Release;
declare const PYODIDE_LOCK: import("pyodide").Lockfile;

/** A request as Python takes it. Unlike a `Request`, it can be answered twice. */
interface PlainRequest {
  cookies: string;
  method: string;
  url: string;
  headers: [string, string][];
  body: Uint8Array;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
