// Tips: each explains one new thing, once. The server says which fit the moment, and this browser knows which it has seen.

import { announce } from "../lib/announcer.js";
import { all, byId, fill, one } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/words.js";
import { focusNextMove } from "./focus.js";

/** This game's tips by id, the most pressing first. @type {Map<string, string>} */
const wording = new Map(JSON.parse(byId("tip-words").textContent));
const card = byId("tip");
const dismissal = one("#tip button", HTMLButtonElement);
const tipsSwitch = one("#tips", HTMLInputElement);

/** All that have come up since this screen's last move. @type {Set<string>} */
const due = new Set();
/** Kept here too, for a browser whose storage is switched off. */
const seen = new Set(recall("tips-seen", /** @type {string[]} */ ([])));
let onShow = "";

/** @param {string} id @param {boolean} isSeen */
function mark(id, isSeen) {
  if (isSeen) seen.add(id);
  else seen.delete(id);
  // Another table may have added to the list meanwhile.
  const others = recall("tips-seen", [id]).filter((other) => other !== id);
  remember("tips-seen", isSeen ? [...others, id] : others);
}

/** @param {string} [also] One that counts although it has been seen. */
function waiting(also) {
  const isNew = (/** @type {string} */ id) => id === also || (due.has(id) && !seen.has(id));
  return tipsSwitch.checked ? [...wording.keys()].filter(isNew) : [];
}

/** A tip stays while the others play. At this screen's turn, a more pressing one goes ahead of it. @param {State} state */
export function showTips(state) {
  if (state.over) putTipsAway();
  for (const id of state.tips) due.add(id);
  const overtaken = !card.hidden && state.actions.length > 0 && waiting(onShow)[0] !== onShow;
  if (overtaken) mark(onShow, false);
  if (card.hidden || overtaken) showNext();
  else labelButton();
}

/** Those that were not reached are shown when they next come up. */
export function putTipsAway() {
  due.clear();
  showNext();
}

function showNext() {
  const [id] = waiting();
  const text = wording.get(id);
  if (!text) return hide();
  onShow = id;
  mark(id, true);
  fill(byId("tip-text"), text);
  labelButton();
  card.hidden = false;
  announce(t("Tip: {text}", { text }), "tip");
}

function labelButton() {
  dismissal.textContent = waiting().length ? t("Next") : t("OK");
}

function hide() {
  const hadFocus = document.activeElement === dismissal;
  card.hidden = true;
  if (!hadFocus) return;
  dismissal.blur();
  focusNextMove();
  if (document.activeElement === document.body) all("#offers button", HTMLElement)[0]?.focus();
}

dismissal.addEventListener("click", showNext);
addEventListener("keydown", ({ key, target }) => {
  // On the board and in a dialog, Escape has a job already.
  const taken = target instanceof Element && target.closest("#face, dialog");
  if (key === "Escape" && !taken) hide();
});

tipsSwitch.checked = recall("tips", true);
tipsSwitch.addEventListener("change", () => {
  remember("tips", tipsSwitch.checked);
  showNext();
});
byId("tips-again").addEventListener("click", () => {
  one("#menu", HTMLDialogElement).close();
  tipsSwitch.checked = true;
  remember("tips", true);
  for (const id of wording.keys()) mark(id, false);
  showNext();
});
