// Runs the module off the page's thread: as the store, or one job after another.

import init, { Store, runJob } from "./shudu.js";

/** A page that was just reloaded or closed lets go of the files within this time. */
const RELEASE_MS = 10_000;

/** @type {import("./shudu.js").Outbox} */
const outbox = {
  tell: (event) => postMessage({ event }),
  download: (name, contents) => postMessage({ name, contents }),
};

/** @type {Store} */
let store;
let writing = 0;

async function openStore() {
  const deadline = performance.now() + RELEASE_MS;
  for (;;) {
    try {
      return await Store.open(outbox);
    } catch (error) {
      const isHeld = /NoModificationAllowed|InvalidState/.test(String(error));
      if (!isHeld || performance.now() > deadline) return undefined;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/**
 * Requests that are queued come first, so a run of moves becomes one write.
 * @param {number | undefined} milliseconds
 */
function writeIn(milliseconds) {
  if (milliseconds === undefined) return;
  clearTimeout(writing);
  writing = setTimeout(() => writeIn(store.write()), milliseconds);
}

/** @param {import("./workers.js").ToWorker} message */
async function handle(message) {
  if ("module" in message) {
    await init({ module_or_path: message.module });
  } else if ("job" in message) {
    runJob(message.job, message.input, outbox);
    postMessage({ done: true });
  } else if ("openFiles" in message) {
    const opened = message.openFiles ? await openStore() : undefined;
    store = opened ?? Store.withoutFiles(outbox);
    postMessage({ done: Boolean(opened) });
  } else if ("request" in message) {
    store.serve(message.request);
    writeIn(0);
  } else {
    postMessage({ done: store.flush() });
    writeIn(0);
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue.then(() => handle(data)).catch(reportError);
});
