// Fits the panel's words to its height. When they do not fit, what matters least gives way first.

import { all, byId } from "../lib/dom.js";

const panel = byId("panel");
const news = byId("news");
const URGENT = "#notice:not([hidden]), #dock:not([hidden]) #prompt[data-tone]";
const BEFORE_THE_CHART = "#review:not([hidden]) .comparison, #notice:not([hidden])";

/** What may be done to make room, from the first resort to the last: to which part, and with what class. */
const RESORTS = [
  ["#intro:only-child", "gave-way"],
  ["#chart", "gave-way"],
  ["#achievements > :nth-child(n + 3)", "gave-way"],
  ["#achievements > :nth-child(2)", "gave-way"],
  ["#tally-of-answers", "gave-way"],
  ["#review-note > p:only-child", "gave-way"],
  ["#learn", "gave-way"], // The menu has it too.
  ["#tip:not([hidden]) + #prompt:not([data-tone])", "gave-way"],
  [`#panel:has(${URGENT}) #tip`, "gave-way"],
  [`#panel:has(${BEFORE_THE_CHART}):has(#review:not([hidden])) #news`, "gave-way"],
  [`#panel:has(${BEFORE_THE_CHART}) :is(#review-chart, #review-slider)`, "gave-way"],
  [`#panel:has(${BEFORE_THE_CHART}) #review > header`, "gave-way"],
  [".with-child #news", "gave-way"],
  [".for-child #tip", "gave-way"],
  [".with-child:not(.for-child) #picture-news", "gave-way"],
  [".for-child :is(#prompt:not([data-tone]), #why)", "gave-way"],
  ["#panel", "small-type"],
  [`#panel:has(${URGENT}, #dock[hidden]) #news`, "gave-way"],
  ["#achievements:not([hidden]):not(:has(.earned, button))", "gave-way"],
  ["#why:has(+ #achievements:not([hidden]))", "gave-way"],
  [".for-child #picture-news:not(:has(.crowned))", "gave-way"],
  [".for-child #panel", "plain-buttons"],
  [".for-child #achievements:not([hidden])", "gave-way"],
  // Nothing else may be lost, so the stage pays for it.
  ["#panel", "grown"],
];

/** @type {[Element[], string][]} */
let taken = [];
let frame = 0;

function fits() {
  const newest = news.querySelector(":scope > :first-child");
  const isOut = newest?.matches(".gave-way, .gave-way > *");
  const showsNews = isOut || (newest?.clientHeight ?? 0) <= news.clientHeight;
  return showsNews && panel.scrollHeight <= panel.clientHeight;
}

/** @param {[Element[], string]} resort @param {boolean} isTaken */
function take([parts, name], isTaken) {
  for (const part of parts) part.classList.toggle(name, isTaken);
}

export function fit() {
  for (const resort of taken) take(resort, false);
  taken = [];
  for (const [selector, name] of RESORTS) {
    if (fits()) break;
    taken.unshift([all(selector, Element), name]);
    take(taken[0], true);
  }
  // The last step may have made enough room by itself, so try to reverse each earlier one.
  for (const resort of taken.slice(1)) {
    take(resort, false);
    take(resort, !fits());
  }
}

/**
 * Where there are viewport units and container queries, WebKit keeps the old screen's media rules
 * after the phone is turned, until the next layout (its bug 310086). So we cause one.
 */
function applyMediaRules() {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.getBoundingClientRect();
  probe.remove();
}

export function keepPanelFitted() {
  const beforeThePaint = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  };
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] };
  new MutationObserver(beforeThePaint).observe(panel, changes);
  addEventListener("resize", () => {
    applyMediaRules();
    beforeThePaint();
  });
}
