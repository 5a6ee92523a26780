// The page's side of its workers.

/**
 * @typedef {{ module: WebAssembly.Module } | { job: Uint8Array, input?: Uint8Array }
 *   | { openFiles: boolean } | { request: Uint8Array } | { flush: true }} ToWorker
 * @typedef {{ tell(event: Uint8Array): void, download(name: string, contents: BlobPart): void,
 *   fail(): void }} Listener
 */

export class ModuleWorker {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {((outcome: boolean) => void)[]} */
  #waiting = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {Listener} listener
   */
  constructor(module, listener) {
    this.#worker.onerror = () => listener.fail();
    this.#worker.onmessage = ({ data }) => {
      if (data.event) listener.tell(data.event);
      else if (data.contents) listener.download(data.name, data.contents);
      else this.#waiting.shift()?.(data.done);
    };
    this.post({ module });
  }

  /** @param {ToWorker} message */
  post(message) {
    this.#worker.postMessage(message);
  }

  /**
   * @param {ToWorker} message one that is answered
   * @returns {Promise<boolean>}
   */
  ask(message) {
    this.post(message);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  stop() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }
}

/** Each job has a worker to itself, so that a cancellation can end it. One is kept ready. */
export class Jobs {
  /** @type {Map<number, ModuleWorker>} */
  #running = new Map();
  /** @type {ModuleWorker | undefined} */
  #ready;
  #make;

  /** @param {() => ModuleWorker} make */
  constructor(make) {
    this.#make = make;
    this.#ready = make();
  }

  get isIdle() {
    return this.#running.size === 0;
  }

  /**
   * @param {number} id
   * @param {Uint8Array} job
   * @param {Promise<Uint8Array | undefined>} [reading]
   */
  async start(id, job, reading) {
    const worker = this.#ready ?? this.#make();
    this.#ready = undefined;
    this.#running.set(id, worker);
    await worker.ask({ job, input: await reading });
    this.#running.delete(id);
    // A worker never gives back the memory that a large file took.
    if (this.#ready || reading) worker.stop();
    else this.#ready = worker;
    this.#ready ??= this.#make();
  }

  /** @param {number} id */
  cancel(id) {
    this.#running.get(id)?.stop();
    if (this.#running.delete(id)) this.#ready ??= this.#make();
  }
}
