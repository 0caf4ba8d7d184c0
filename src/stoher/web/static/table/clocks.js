// The players' clocks. The application keeps the time; this only counts on from what it last said.

import { announce } from "../lib/announcer.js";
import { all, byId, fill, html, one, set } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { isNewer } from "./feed.js";
import { clockText, controlText, LITTLE_TIME } from "./time-text.js";

const TICK = 100;
/** The application forgives a turn a second. Acting out what led to it must take less. */
const LONGEST_ACTING = 700;
/** If no flag has fallen this many seconds after zero, the server may have lost some time. */
const OVERDUE = 2;

/** The newest state, which may not be on show yet, and when it came. @type {{state: State, clock: App.Clocks, at: number} | undefined} */
let newest;
/** The newest position that has been on show, since when, and when its move was sent. @type {{seq: number, at: number, sentAt?: number}} */
let shown = { seq: -1, at: 0 };
let hasWarned = false;

/** A seat's clock, for its place among the players. @param {number} seat @param {State} state */
export function clockOf(seat, state) {
  if (!state.clock) return undefined;
  const element = html("span", { class: "clock", role: "timer" }, clockText(state.clock.left[seat]));
  return newest && !newest.state.over ? paint(element, seat, newest) : element;
}

/** Stops the mover's clock on show, and returns for how many seconds they had the position. */
export function pressTheClock() {
  shown.sentAt = performance.now();
  return newest && (shown.sentAt - shown.at) / 1000;
}

/** @param {State} state */
export function noteOnShow({ seq }) {
  shown = { seq, at: seq === shown.seq ? shown.at : performance.now() };
}

export function isRunning() {
  return typeof newest?.clock.running === "number";
}

export class Clocks {
  #askedAbout = 0;

  /** @param {{pause(paused: boolean): void, catchUp(): void, fetchNewest(): void}} table */
  constructor(table) {
    this.table = table;
    byId("pause").addEventListener("click", () => table.pause(true));
    byId("go-on").addEventListener("click", () => table.pause(false));
    byId("players").addEventListener("click", ({ target }) => {
      if (this.#canPause && target instanceof Element && target.matches(".clock")) table.pause(true);
    });
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.#canPause && table.pause(true),
    );
  }

  get #canPause() {
    return isRunning() && Boolean(newest?.state.host && !newest.state.shared);
  }

  /** As soon as a state comes. @param {State} state */
  receive(state) {
    if (!state.clock || (newest && isNewer(newest.state, state))) return;
    if (!newest) {
      setInterval(() => this.#tick(), TICK);
      byId("time-control").hidden = false;
      fill(one("#time-control b", HTMLElement), controlText(state.clock.control));
    }
    newest = { state, clock: state.clock, at: performance.now() };
    if (isMine(newest) && shown.seq !== state.seq)
      setTimeout(() => shown.seq < state.seq && this.table.catchUp(), LONGEST_ACTING);
    byId("pause").hidden = !this.#canPause;
    const [cover, isPaused] = [byId("paused"), state.clock.paused && state.host];
    if (cover.hidden !== isPaused) return;
    cover.hidden = !isPaused;
    if (isPaused) announce(t("The clocks are paused."));
  }

  #tick() {
    if (!newest || newest.state.over) return;
    for (const [seat, element] of all("#players .clock", HTMLElement).entries()) paint(element, seat, newest);
    if (newest.clock.running === null) return;
    const { left } = reading(newest.clock.running, newest);
    if (isMine(newest)) warnOf(left);
    if (left > -OVERDUE || this.#askedAbout === newest.at) return;
    this.#askedAbout = newest.at;
    this.table.fetchNewest();
  }
}

/** @param {NonNullable<typeof newest>} newest */
function isMine({ state, clock }) {
  return clock.running !== null && state.actions.length > 0;
}

/** One's own time runs only while the position is on show. @param {number} seat @param {NonNullable<typeof newest>} last */
function reading(seat, last) {
  const { state, clock, at } = last;
  const [left, delay] = [clock.left[seat], seat === state.to_move ? clock.delay_left : 0];
  if (seat !== clock.running || (isMine(last) && shown.seq !== state.seq)) return { left, delay };
  const now = performance.now();
  const used = Math.max(0, isMine(last) ? (shown.sentAt ?? now) - Math.max(at, shown.at) : now - at) / 1000;
  // The computer is charged half of its time at most, however long it has to wait.
  const charged = Math.min(used - delay, state.computer_to_move ? left / 2 : Infinity);
  return { left: left - Math.max(0, charged), delay: Math.max(0, delay - used) };
}

/** @param {HTMLElement} element @param {number} seat @param {NonNullable<typeof newest>} last */
function paint(element, seat, last) {
  const { left, delay } = reading(seat, last);
  const text = clockText(left);
  if (element.textContent !== text) element.textContent = text;
  element.style.setProperty("--delay", (delay / (last.clock.control.delay || 1)).toFixed(2));
  return set(element, {
    "data-running": seat === last.clock.running || null,
    "data-low": left < LITTLE_TIME || null,
  });
}

/** Once, until an increment has brought plenty again. @param {number} left */
function warnOf(left) {
  if (left > 2 * LITTLE_TIME) hasWarned = false;
  if (left >= LITTLE_TIME || hasWarned) return;
  hasWarned = true;
  sound("loss");
  announce(t("Less than ten seconds are left."));
}
