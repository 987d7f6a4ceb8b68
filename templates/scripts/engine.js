// Asking the engine, which is a WebAssembly module in a worker. It is loaded when it is first needed.

/* global MODULES, say */
/* exported askEngine, download, EngineFailure, Task */

/**
 * @typedef {"hints" | "tools" | "sheets"} ModuleName
 *
 * @typedef {object} PackedModule Each part is gzipped, and then written in base64.
 * @property {string} glue The script that wasm-bindgen wrote for the module.
 * @property {string} wasm
 */

/** The folder of this script, in which the modules lie too. */
const ASSETS = new URL(
  ".",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
);
/** The pauses before each further try at a download. */
const RETRY_PAUSES_MS = [400, 1500];

/** Why the engine gave no answer, unless it was cancelled. Asking again starts afresh. */
class EngineFailure extends Error {
  /**
   * @param {"download" | "crash"} kind
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/**
 * A module comes as a classic script, since `file://` allows neither `fetch` nor ES modules.
 * @param {string} address
 * @returns {Promise<unknown>}
 */
function tryDownload(address) {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = new URL(address, ASSETS).href;
    script.addEventListener("pegsmith-module", (event) => {
      resolve(/** @type {CustomEvent} */ (event).detail);
    });
    // A script that loads without announcing itself is something else, such as a network's login page.
    for (const ending of ["load", "error"]) {
      script.addEventListener(ending, () => {
        script.remove();
        resolve(undefined);
      });
    }
    document.head.append(script);
  });
}

/**
 * What a script among the assets announces: a module, or data that a page loads only when it needs it.
 * @template T
 * @param {string} address
 * @returns {Promise<T>}
 */
async function download(address) {
  let packed = await tryDownload(address);
  for (const pause of RETRY_PAUSES_MS) {
    if (packed) break;
    await new Promise((resume) => setTimeout(resume, pause));
    packed = await tryDownload(address);
  }
  if (!packed) throw new EngineFailure("download", address);
  return /** @type {T} */ (packed);
}

/**
 * The page and the worker both use this.
 * @param {string} base64
 * @returns {Response}
 */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) {
    bytes[index] = text.charCodeAt(index);
  }
  const unzip = new DecompressionStream("gzip");
  return new Response(new Blob([bytes]).stream().pipeThrough(unzip));
}

/**
 * The worker's program. Its first message is the module, and each later one is a call.
 * @param {any} module What the glue defines: a function that starts the module, and has its exports.
 */
function workerMain(module) {
  /** @type {Promise<unknown> | undefined} */
  let started;
  const start = async (/** @type {string} */ wasm) =>
    module({ module_or_path: await unpack(wasm).arrayBuffer() });

  onmessage = async ({ data }) => {
    if (!started) {
      started = start(data);
      return;
    }
    try {
      await started;
      const reply = module[data.name](JSON.stringify(data.request));
      postMessage({
        reply: typeof reply === "string" ? JSON.parse(reply) : reply,
      });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}

/** One module, which answers one call at a time. */
class EngineModule {
  /** @param {ModuleName} name */
  constructor(name) {
    this.name = name;
    /** @type {Promise<{program: string, wasm: string}> | undefined} */
    this.loading = undefined;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<unknown>} Settles when the last call has ended. */
    this.queue = Promise.resolve();
  }

  async load() {
    try {
      /** @type {PackedModule} */
      const { glue, wasm } = await download(MODULES[this.name]);
      const source = `${await unpack(glue).text()}\n${unpack}\n(${workerMain})(wasm_bindgen);`;
      const blob = new Blob([source], { type: "text/javascript" });
      return { program: URL.createObjectURL(blob), wasm };
    } catch (error) {
      this.loading = undefined;
      throw error;
    }
  }

  /** @returns {Promise<Worker>} */
  async running() {
    this.loading ??= this.load();
    const { program, wasm } = await this.loading;
    if (!this.worker) {
      this.worker = new Worker(program);
      this.worker.postMessage(wasm);
    }
    return this.worker;
  }

  /** A search does not listen for messages, so the only way to stop it is to end its worker. */
  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /**
   * @param {string} name
   * @param {unknown} request
   * @param {AbortSignal} signal
   * @returns {Promise<unknown>}
   */
  async call(name, request, signal) {
    signal.throwIfAborted();
    const worker = await this.running();
    signal.throwIfAborted();
    /** @type {Promise<unknown>} */
    const answer = new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.reply);
      };
    });
    worker.postMessage({ name, request });
    try {
      return await unlessAborted(answer, signal);
    } catch (error) {
      this.stop();
      // Another call is likely after a cancelled one, and starting takes longer than most searches.
      if (signal.aborted) await this.running();
      throw error;
    }
  }
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    promise
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}

/** @type {Record<ModuleName, EngineModule>} */
const ENGINE_MODULES = {
  hints: new EngineModule("hints"),
  tools: new EngineModule("tools"),
  sheets: new EngineModule("sheets"),
};

/**
 * Calls a function of `src/browser`. It rejects with the signal's reason, or else with an `EngineFailure`.
 * @template Reply
 * @param {ModuleName} moduleName
 * @param {string} name
 * @param {unknown} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function askEngine(moduleName, name, request, signal) {
  signal.throwIfAborted();
  const module = ENGINE_MODULES[moduleName];
  const answer = module.queue.then(() => module.call(name, request, signal));
  module.queue = answer.catch(() => undefined);
  try {
    return /** @type {Reply} */ (await unlessAborted(answer, signal));
  } catch (error) {
    if (signal.aborted || error instanceof EngineFailure) throw error;
    throw new EngineFailure("crash", String(error));
  }
}

/** Work of which only the latest counts: starting it again cancels what is running. */
class Task {
  constructor() {
    /** @type {AbortController | undefined} */
    this.running = undefined;
  }

  cancel() {
    this.running?.abort();
    this.running = undefined;
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(message: string) => void} tell Is given the words for a failure of the engine.
   */
  async run(work, tell) {
    this.cancel();
    const controller = new AbortController();
    this.running = controller;
    try {
      await work(controller.signal);
    } catch (error) {
      if (controller.signal.aborted) return;
      if (!(error instanceof EngineFailure)) throw error;
      tell(
        say(error.kind === "download" ? "engine-unreached" : "engine-failed"),
      );
    } finally {
      if (this.running === controller) this.running = undefined;
    }
  }
}
