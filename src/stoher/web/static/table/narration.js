// When the table speaks aloud: always, never, or for a small child.

import { announceAloud } from "../lib/announcer.js";
import { all, byId, fill, one } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { language } from "../lib/words.js";
import { offerReading, sentencesIn } from "../speech/reading.js";
import { hasVoice, mayHaveVoice, NO_VOICE, speech, unlockByTouch } from "../speech/voice.js";
import { sayWhyNot } from "./messages.js";

/** @typedef {import("../speech/queue.js").Line} Line */

const root = byId("table");
const setting = one("#read-aloud", HTMLSelectElement);
/** Whose turn it is, if that came while the voice was off. @type {Line | undefined} */
let missed;
/** A puzzle's task, until it has been said. */
let task = document.getElementById("task");

/** @param {string} childsClass */
function isOn(childsClass = "for-child") {
  return setting.value === "always" || (setting.value === "child" && root.classList.contains(childsClass));
}

/** @param {Line} line */
function sayAloud(line) {
  if (line.topic === "news" || line.topic === "turn")
    missed = line.topic === "turn" && !isOn() ? line : undefined;
  if (!isOn() || document.hidden) return false;
  if (line.topic === "turn") tellOnceOfNoVoice();
  if (!mayHaveVoice()) return false;
  if (task && line.topic === "turn") {
    if (byId("ending").hidden) speech.say({ text: sentencesIn(task).join(" "), topic: "news" });
    task = null;
  }
  return speech.say(line);
}

/** For when the voice may have come on in the middle of a turn. */
export function catchUp() {
  const line = missed;
  if (!line || !sayAloud(line)) return;
  all("#announcer p", HTMLElement)
    .findLast((said) => said.textContent === line.text)
    ?.remove();
}

/** After that, only the menu says so. */
async function tellOnceOfNoVoice() {
  const key = `told-of-no-voice:${language}`;
  if ((await hasVoice()) || recall(key, false) || byId("dock").hidden) return;
  if (remember(key, true)) sayWhyNot(NO_VOICE);
}

async function showWhetherThereIsAVoice() {
  fill(byId("no-voice"), isOn("with-child") && !(await hasVoice()) && NO_VOICE);
}

setting.value = recall("read-aloud", "child");
setting.addEventListener("change", () => {
  remember("read-aloud", setting.value);
  showWhetherThereIsAVoice();
  if (isOn()) catchUp();
  else speech.stop();
});
one('[data-opens="menu"]', HTMLElement).addEventListener("click", showWhetherThereIsAVoice);
announceAloud(sayAloud);
offerReading(sayWhyNot);
unlockByTouch(() => isOn("with-child"));
