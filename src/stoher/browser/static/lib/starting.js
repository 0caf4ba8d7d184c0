// Whoever taps Play before the games have arrived sees how far they have got.

import { html } from "./dom.js";
import { t } from "./words.js";

// A shorter wait shows nothing.
const DELAY = 500;
const EVERY = 200;

const bar = html("progress", {});
const note = html("label", { class: "starting paper", role: "status" }, t("Getting the games ready…"), bar);
let isUnderWay = false;
let hasAnswered = false;

/** @param {Promise<unknown>} work @param {() => number} progress */
export function showingProgress(work, progress) {
  if (isUnderWay || (hasAnswered && progress() === 1)) return;
  isUnderWay = true;
  let timer = setTimeout(function show() {
    // Once all has arrived, Python still has to start, and there is no telling how long that takes.
    if (progress() < 1) bar.value = progress();
    else bar.removeAttribute("value");
    if (!note.isConnected) (document.querySelector("dialog[open]") ?? document.body).append(note);
    timer = setTimeout(show, EVERY);
  }, DELAY);
  const finish = () => {
    clearTimeout(timer);
    note.remove();
    isUnderWay = false;
    hasAnswered = true;
  };
  work.then(finish, finish);
}
