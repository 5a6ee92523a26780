// What the game asks of the browser. `src/web/host.rs` declares these methods.

import { setBackground, setLanguage, showCover } from "./cover.js";
import { Page } from "./shudu.js";
import { Jobs, ModuleWorker } from "./workers.js";

export class Host {
  /** @type {File[]} */
  #files = [];
  #requests = 0;
  isStopped = false;
  #store;
  #jobs;

  /**
   * @param {WebAssembly.Module} module
   * @param {boolean} openFiles whether this tab may use the database
   * @param {string} [puzzle]
   */
  constructor(module, openFiles, puzzle) {
    this.#store = new ModuleWorker(module, this);
    this.hasFiles = this.#store.ask({ openFiles });
    this.#jobs = new Jobs(() => new ModuleWorker(module, this));
    this.page = new Page(this, puzzle);
  }

  locale() {
    return navigator.language;
  }

  today() {
    const now = new Date();
    return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  /** @param {Uint8Array} request */
  store(request) {
    this.#requests += 1;
    this.#store.post({ request });
    this.followSettings();
  }

  /**
   * @param {number} id
   * @param {Uint8Array} job
   */
  startJob(id, job) {
    this.#jobs.start(id, job);
  }

  /** @param {number} id */
  cancelJob(id) {
    this.#jobs.cancel(id);
  }

  chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => this.openFile(input.files?.[0]);
    input.click();
  }

  /** @param {File | undefined} file */
  openFile(file) {
    if (!file) return;
    this.#files.push(file);
    this.page.openFile(file.name);
  }

  /**
   * @param {number} id
   * @param {Uint8Array} job
   * @param {number} index
   * @param {number} mostBytes
   */
  readFile(id, job, index, mostBytes) {
    const read = async () => new Uint8Array(await this.#files[index].slice(0, mostBytes).arrayBuffer());
    this.#jobs.start(id, job, read().catch(() => undefined));
  }

  /**
   * @param {number} id
   * @param {Uint8Array} job
   */
  readClipboard(id, job) {
    const read = async () => new TextEncoder().encode(await navigator.clipboard.readText());
    this.#jobs.start(id, job, read().catch(() => undefined));
  }

  /** @param {string} text */
  copy(text) {
    const write = async () => navigator.clipboard.writeText(text);
    write().then(
      () => this.page.copied(true),
      () => this.page.copied(false),
    );
  }

  /** @param {string} puzzle */
  copyLink(puzzle) {
    // A chat program leaves the dots at the end out of a link.
    const fragment = /^[\d.]+$/.test(puzzle) ? puzzle.replaceAll(".", "0") : encodeURI(puzzle);
    this.copy(`${location.origin}${location.pathname}#${fragment}`);
  }

  /** @param {Uint8Array} event */
  tell(event) {
    this.page.tell(event);
    this.followSettings();
  }

  /**
   * @param {string} name
   * @param {BlobPart} contents
   */
  download(name, contents) {
    const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
    const href = URL.createObjectURL(new Blob([contents], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  fail() {
    this.isStopped = true;
    showCover("stopped", "reload");
  }

  /** Gives the page the game's language and colour. */
  followSettings() {
    requestAnimationFrame(() => {
      setLanguage(this.page.language());
      setBackground(this.page.background());
    });
  }

  /** Resolves, once storage has nothing left to do, to whether every move is saved. */
  async flush() {
    for (;;) {
      const requests = this.#requests;
      const isSaved = await this.#store.ask({ flush: true });
      if (requests === this.#requests) return isSaved;
    }
  }

  get isSearching() {
    return !this.#jobs.isIdle;
  }

  /** Lets go of the database, for good. */
  stop() {
    this.isStopped = true;
    this.#store.stop();
    this.page.setVisible(false);
  }
}
