// A game's page: who sits where, the options, and Play.

import { badge } from "./kit/badge.js";
import { Refusal, sitDown } from "./lib/api.js";
import { all, button, byId, fill, html, icon, one, range } from "./lib/dom.js";
import { recall, remember } from "./lib/memory.js";
import { t } from "./lib/words.js";

/** @typedef {{player: string, name: string}} Seat */

/** @type {Record<string, string>} */
const LEVELS = {
  human: t("Person"),
  easy: t("Computer: easy"),
  medium: t("Computer: medium"),
  hard: t("Computer: hard"),
  best: t("Computer: best"),
};

const form = one("#set-up", HTMLFormElement);
const realDice = one("#real-dice", HTMLInputElement);
// Where there is nothing to choose, every level plays alike.
const PLAYERS = "choices" in form.dataset ? LEVELS : { human: LEVELS.human, medium: t("Computer") };
const starter = one("#starter", HTMLSelectElement);
const fields = [...all("[data-option]", HTMLInputElement), ...all("[data-option]", HTMLSelectElement)];
const game = form.dataset.game ?? "";
const counts = (form.dataset.players ?? "").split(" ").map(Number);
const alone = Math.max(...counts) === 1;

const usualSeats = range(Number(form.dataset.usualPlayers)).map((seat) => ({
  player: seat ? "medium" : "human",
  name: "",
}));
const lastSeats = recall("last-seats", usualSeats);
const remembered = recall(`set-up:${game}`, {
  // A game that is new to this browser starts with the company of the last one, if they fit.
  seats: !alone && counts.includes(lastSeats.length) ? lastSeats : usualSeats,
  options: /** @type {Record<string, unknown>} */ ({}),
  realDice: false,
});
const seats = remembered.seats;

/** The name that the table will use if none is typed. @param {number} index */
function usualName(index) {
  if (seats[index].player === "human") return t("Player {number}", { number: index + 1 });
  const computers = seats.filter((seat) => seat.player !== "human");
  return computers.length > 1
    ? t("Computer {number}", { number: computers.indexOf(seats[index]) + 1 })
    : t("Computer");
}

/** @param {Seat} seat @param {number} index */
function seatRow(seat, index) {
  const number = index + 1;
  const name = html("input", {
    value: seat.name,
    maxlength: 60,
    autocomplete: "off",
    "aria-label": t("Name of player {number}", { number }),
  });
  name.addEventListener("input", () => {
    seat.name = name.value;
    showNames();
  });
  const kinds = Object.entries(PLAYERS).map(([value, label]) => html("option", { value }, label));
  const player = html("select", { "aria-label": t("Who is player {number}", { number }) }, ...kinds);
  player.value = seat.player in PLAYERS ? seat.player : "medium";
  player.addEventListener("change", () => {
    // A person's name does not pass to the computer, nor the other way.
    if ([seat.player, player.value].includes("human")) seat.name = name.value = "";
    seat.player = player.value;
    showNames();
  });
  const leave = () => {
    seats.splice(index, 1);
    starter.value = "";
    showSeats();
    byId("add-seat").focus();
  };
  const remove = button(
    { class: "button quiet", "aria-label": t("Remove player {number}", { number }) },
    leave,
    icon("close"),
  );
  return html("li", {}, badge(index), name, player, seats.length > Math.min(...counts) && remove);
}

function showSeats() {
  fill(byId("seats"), ...seats.map(seatRow));
  byId("add-seat").hidden = seats.length >= Math.max(...counts);
  showNames();
}

function showNames() {
  const names = seats.map((seat, index) => seat.name.trim() || usualName(index));
  for (const [index, input] of all("#seats input", HTMLInputElement).entries())
    input.placeholder = usualName(index);
  byId("line-up").textContent = names.join(", ");
  const chosen = starter.value;
  fill(starter, starter.options[0], ...names.map((name, value) => html("option", { value }, name)));
  starter.value = chosen;
}

/** What is not a whole number goes as typed, for the server to explain. @param {HTMLInputElement | HTMLSelectElement} field */
function valueIn(field) {
  if (field instanceof HTMLSelectElement) return field.value;
  if (field.type === "checkbox") return field.checked;
  if (field.placeholder && !field.value.trim()) return null;
  if (field.type === "text") return field.value.trim();
  return /^-?\d+$/.test(field.value) ? Number(field.value) : field.value;
}

byId("add-seat").addEventListener("click", () => {
  seats.push({ player: "human", name: "" });
  showSeats();
  all("#seats input", HTMLInputElement).at(-1)?.focus();
});

let starting = false;
addEventListener("pageshow", () => {
  starting = false;
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (starting) return;
  starting = true;
  const options = Object.fromEntries(fields.map((field) => [field.dataset.option, valueIn(field)]));
  options.first = starter.value ? Number(starter.value) : null;
  try {
    await sitDown({
      game,
      seats: seats.map((seat) => seat.player),
      names: seats.map((seat) => seat.name),
      options,
      real_dice: realDice.checked,
    });
    remember(`set-up:${game}`, { seats, options, realDice: realDice.checked });
    if (!alone) remember("last-seats", seats);
  } catch (error) {
    starting = false;
    if (!(error instanceof Refusal)) throw error;
    byId("refusal").textContent = error.message;
    byId("refusal").scrollIntoView({ block: "center" });
  }
});

for (const field of fields) {
  const value = remembered.options[field.dataset.option ?? ""];
  if (typeof value === "boolean" && field instanceof HTMLInputElement) field.checked = value;
  else if (value !== undefined && value !== null && field.type !== "text") field.value = String(value); // A position is for once.
}
realDice.checked = remembered.realDice;
showSeats();
starter.value = String(remembered.options.first ?? "");
