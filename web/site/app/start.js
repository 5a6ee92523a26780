// From an empty page to a running game.

import { addProgress, canvas, hideCover, setLanguage, showCover } from "./cover.js";
import { Host } from "./host.js";
import { keepForOffline, switchToNewVersion } from "./offline.js";
import init, { run } from "./shudu.js";
import { takeTurn } from "./tabs.js";

/** After this, the game's own dialog tells of a puzzle that is slow to come. */
const LONGEST_COVER_MS = 1000;
const BROWSER_KEYS = /^(F5|F11|F12|alt\+.*|ctrl\+(r|l|t|w|Tab|\+|-|=|0))$/i;

/** Not every host names the type of a module, which compiling as it comes needs. */
async function download() {
  const response = await fetch(new URL("shudu_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${response.url}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      addProgress(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

function linkedPuzzle() {
  // Unlike decodeURIComponent, this survives a link that is cut inside an escape.
  const query = `text=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`;
  return new URLSearchParams(query).get("text") || undefined;
}

/** So that a reload goes on with the game, and does not start the link's puzzle again. */
function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {Host} host */
function listen(host) {
  const follow = () => host.page.setVisible(!document.hidden && !host.isStopped);
  document.addEventListener("visibilitychange", follow);
  follow();
  addEventListener("hashchange", () => {
    const puzzle = linkedPuzzle();
    // A tab that has given way keeps the link for "Play here".
    if (!puzzle || host.isStopped) return;
    host.page.openLink(puzzle);
    forgetLink();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    host.openFile(event.dataTransfer?.files[0]);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms and magnifies in spite of `touch-action`.
  canvas.addEventListener("touchend", (event) => event.preventDefault());
  // A phone takes the picture's memory from a page in the background, and Slint cannot make it again.
  canvas.addEventListener("webglcontextlost", async () => {
    if (host.isStopped) return;
    host.page.save();
    if (await host.flush()) location.reload();
    else host.fail();
  });
  // winit would swallow every key.
  const spare = (/** @type {KeyboardEvent} */ event) => {
    const modifier = event.altKey ? "alt+" : event.ctrlKey || event.metaKey ? "ctrl+" : "";
    if (BROWSER_KEYS.test(modifier + event.key)) event.stopPropagation();
  };
  addEventListener("keydown", spare, { capture: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => host.followSettings());
  // Some browsers ask the player, so this waits until there is one.
  for (const kind of ["pointerup", "keyup"]) {
    addEventListener(kind, () => navigator.storage?.persist?.(), { once: true });
  }
}

/** @param {Host} host */
async function firstPuzzle(host) {
  await host.flush();
  const deadline = performance.now() + LONGEST_COVER_MS;
  const frame = () => new Promise(requestAnimationFrame);
  do await frame();
  while (host.isSearching && performance.now() < deadline);
  await frame();
}

/** @param {WebAssembly.Module} module */
async function play(module) {
  /** @type {Host | undefined} */
  let started;
  const giveWay = async () => {
    if (!started) return undefined;
    started.page.save();
    if (!(await started.flush())) return false;
    started.stop();
    showCover("movedAway", "playHere");
    return true;
  };
  // Without locks there are no files either, and each tab plays by itself.
  const giveUpTurn = await takeTurn(showCover, giveWay).catch(() => undefined);
  await switchToNewVersion();

  const host = new Host(module, Boolean(giveUpTurn), linkedPuzzle());
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && host.fail());
  try {
    run();
  } catch (error) {
    if (!String(error).includes("Using exceptions for control flow")) throw error;
  }
  if (!(await host.hasFiles)) giveUpTurn?.();
  // A hidden tab draws no frames, but must still answer another.
  started = host;
  await firstPuzzle(host);
  if (host.isStopped) return;
  hideCover();
  performance.mark("first frame");
  forgetLink();
  listen(host);
  keepForOffline();
}

// Chromium's phone emulation gives this size in CSS pixels. Without it winit measures as in Safari.
Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
setLanguage(navigator.language);
if (typeof WebAssembly !== "object") {
  showCover("noWebAssembly");
} else if (!document.createElement("canvas").getContext("webgl2")) {
  showCover("noWebGl");
} else {
  showCover("loading");
  try {
    const module = await download();
    await init({ module_or_path: module });
    await play(module);
  } catch (error) {
    console.error(error);
    showCover(error instanceof WebAssembly.CompileError ? "noWebAssembly" : "notLoaded", "reload");
  }
}
