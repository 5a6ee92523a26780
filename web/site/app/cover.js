// The parts of the page around the canvas: its title, and the cover that loads and explains.

import { say } from "./words.js";

/** @typedef {import("./words.js").Word} Word */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [rest] of the selector
 */
function find(tag, rest = "") {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(tag + rest));
}

export const canvas = find("canvas");
const [cover, bar, button] = [find("div", "#cover"), find("progress"), find("button")];
button.addEventListener("click", () => location.reload());

/** @param {string} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  document.title = say("title");
  canvas.ariaLabel = find("p", "#limit").textContent = say("noScreenReader");
}

/** @param {string} colour */
export function setBackground(colour) {
  document.documentElement.style.background = find("meta", "[name=theme-color]").content = colour;
}

/** @param {number} bytes */
export function addProgress(bytes) {
  bar.value += bytes;
}

/**
 * @param {Word} message
 * @param {Word} [reload] the label of a button that loads the page again
 */
export function showCover(message, reload) {
  find("p", "#message").textContent = say(message);
  [cover.hidden, canvas.inert] = [false, true];
  [bar.hidden, button.hidden] = [message !== "loading", !reload];
  if (reload) {
    button.textContent = say(reload);
    button.focus();
  }
}

export function hideCover() {
  [cover.hidden, canvas.inert] = [true, false];
  canvas.focus();
}
