// The dialog of players: names, who plays each seat, and moving one to another device.

import { levelWord } from "../kit/animals.js";
import { all, button, byId, fill, html, one } from "../lib/dom.js";
import { reachesOtherDevices } from "../lib/transport.js";
import { counted, t } from "../lib/words.js";
import { objectionToName } from "./naming.js";
import { canActAsHost, isAbsent, presenceDot, presenceLabel, watchers } from "./presence.js";
import { faceAt } from "./scene.js";

const list = byId("seat-list");
/** A row outlives the state that it was made from. @type {State} */
let newest;

/**
 * @typedef {object} SeatRequests
 * @property {(seat: number, name: string) => void} rename
 * @property {(seat: number, player: string) => void} give
 * @property {(seat: number, allowed: boolean) => void} help
 * @property {(seat: number) => void} standIn
 * @property {(seat: number) => void} free
 * @property {(seat: number) => void} move
 */

/** @param {number} seat @param {State} state */
export function mayStandIn(seat, state) {
  const played = state.over || state.away.includes(seat) || state.resigned.includes(seat);
  return canActAsHost(state) && isAbsent(seat, state) && !played;
}

/** @param {State} state @param {(seat: number) => SVGElement} badge @param {SeatRequests} ask */
export function showSeats(state, badge, ask) {
  const before = newest;
  newest = state;
  for (const seat of state.seats.keys()) {
    const mine = state.mine.includes(seat);
    // A row is left alone while it would look the same, for somebody may be typing in it.
    const key = JSON.stringify([
      [state.seats[seat], state.hints],
      mine || [state.names[seat], presenceLabel(seat, state)],
      [state.host, !mine && canActAsHost(state), state.over, state.resigned.includes(seat)],
    ]);
    const old = all(":scope > li", HTMLElement, list)[seat];
    const field = old && all("input:not([type])", HTMLInputElement, old)[0];
    if (field && before.given_names[seat] !== state.given_names[seat])
      field.value = state.given_names[seat] ?? "";
    const help = old?.querySelector('[type="checkbox"]');
    if (help instanceof HTMLInputElement) help.checked = !state.unaided.includes(seat);
    if (old?.dataset.key === key) continue;
    const row = html("li", { "data-key": key }, badge(seat), ...controls(seat, state, ask));
    const hadFocus = old?.contains(document.activeElement);
    if (old) old.replaceWith(row);
    else list.append(row);
    if (hadFocus) all("select, button", HTMLElement, row)[0]?.focus();
  }
  const count = watchers();
  fill(byId("watchers"), count > 0 && counted("{n} person is watching.", "{n} people are watching.", count));
}

/** @param {number} seat @param {State} state @param {SeatRequests} ask */
function controls(seat, state, ask) {
  const mine = state.mine.includes(seat);
  const somebodyElses = state.seats[seat] === "human" && !mine;
  const inPlay = !state.over && !state.resigned.includes(seat);
  const mayChoose = mine ? state.host : canActAsHost(state) && !somebodyElses;
  return [
    ...(mine
      ? nameField(seat, state, ask)
      : [html("strong", { class: "who" }, faceAt(seat, state), state.names[seat])]),
    somebodyElses && html("p", {}, presenceDot(seat, state), presenceLabel(seat, state)),
    inPlay && mayChoose ? playerField(seat, state, ask) : levelLine(seat, state),
    state.head_starts[seat] && html("p", {}, `${t("Head start")}: ${state.head_starts[seat]}`),
    helpField(seat, state, ask),
    mine &&
      reachesOtherDevices &&
      button({ class: "button" }, () => ask.move(seat), t("Move to another device")),
    mayStandIn(seat, state) &&
      button({ class: "button" }, () => ask.standIn(seat), t("Let the computer stand in")),
    state.host &&
      somebodyElses &&
      inPlay &&
      button({ class: "button" }, () => ask.free(seat), t("Free this seat")),
  ];
}

/** Everybody sees it, and the host may change it. @param {number} seat @param {State} state @param {SeatRequests} ask */
function helpField(seat, { seats, host, hints, has_choices, unaided }, ask) {
  if (seats.length < 2 || !["human", "open"].includes(seats[seat])) return null;
  const field = html("input", { type: "checkbox", disabled: host ? null : "" });
  field.checked = !unaided.includes(seat);
  field.addEventListener("change", () => ask.help(seat, field.checked));
  const label = hints && has_choices ? t("Hints and undo") : t("Undo");
  return html("label", { class: "option" }, html("span", {}, label), field);
}

/** @param {number} seat @param {State} state */
function levelLine(seat, { seats, has_choices }) {
  const word = has_choices && levelWord(seats[seat]);
  return word && html("p", {}, word);
}

/** @param {number} seat @param {State} state @param {SeatRequests} ask */
function nameField(seat, state, ask) {
  const number = seat + 1;
  const field = html("input", {
    value: state.given_names[seat],
    placeholder: t("Player {number}", { number }),
    maxlength: 60,
    autocomplete: "off",
    "aria-label": t("Name of player {number}", { number }),
  });
  const refusal = html("p", { class: "refusal", role: "alert" });
  field.addEventListener("input", () => fill(refusal));
  field.addEventListener("change", () => {
    const objection = objectionToName(field.value, newest, seat);
    if (!objection) return ask.rename(seat, field.value);
    fill(refusal, objection);
    field.value = newest.given_names[seat] ?? "";
  });
  return [field, refusal];
}

/** @param {number} seat @param {State} state @param {SeatRequests} ask */
function playerField(seat, state, ask) {
  const field = html("select", { "aria-label": t("Who is player {number}", { number: seat + 1 }) });
  field.append(one("#kinds-of-player", HTMLTemplateElement).content.cloneNode(true));
  if (!state.host) field.querySelector('[value="human"]')?.remove();
  field.value = state.seats[seat];
  field.value ||= "medium";
  field.addEventListener("change", () => ask.give(seat, field.value));
  return field;
}
