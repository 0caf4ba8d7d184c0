// A game's page: who sits where, the options, and Play.

import { ClockField } from "./game/clock-field.js";
import { fields, optionsInTheForm } from "./game/fields.js";
import { LevelField } from "./game/level-field.js";
import { listenToTheRating, roughRating, showRating } from "./game/rating.js";
import { RuleSets } from "./game/rule-sets.js";
import { isComputer, usualName } from "./game/seats.js";
import { animalFace, animalName, isAnimal, LEVELS, levelWord } from "./kit/animals.js";
import { badge } from "./kit/badge.js";
import { personButton } from "./kit/people.js";
import { all, button, byId, fill, html, icon, keepingFocus, one, range, refill, set } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { family, personCalled, presentName, wearColours } from "./lib/family.js";
import { household, showingHousehold, waitingAt } from "./lib/household.js";
import { recall, remember } from "./lib/memory.js";
import { here, linkTo } from "./lib/navigation.js";
import { Refusal } from "./lib/refusals.js";
import { goToGame, startGame } from "./lib/tables.js";
import { reachesOtherDevices } from "./lib/transport.js";
import { t } from "./lib/words.js";

/** @typedef {import("./game/seats.js").Seat} Seat */

const form = one("#set-up", HTMLFormElement);
const realDice = one("#real-dice", HTMLInputElement);
const hints = one("#hints", HTMLInputElement);
const kinds = one("#kinds-of-player", HTMLTemplateElement).content;
const starter = one("#starter", HTMLSelectElement);
const game = form.dataset.game ?? "";
const counts = (form.dataset.players ?? "").split(" ").map(Number);
const alone = Math.max(...counts) === 1;

const usualSeat = (/** @type {number} */ index) => ({ player: index ? "medium" : "human", name: "" });
const usualSeats = range(Number(form.dataset.usualPlayers)).map(usualSeat);
const lastSeats = recall("last-seats", usualSeats);
const remembered = recall(`set-up:${game}`, {
  // A game that is new to this browser starts with the players of the last one, if they fit.
  seats: !alone && counts.includes(lastSeats.length) ? lastSeats : usualSeats,
  options: /** @type {Record<string, unknown>} */ ({}),
  realDice: false,
  hints: true,
  clock: /** @type {App.TimeControl | null} */ (null),
});
// The last game may have had an opponent that this one lacks.
const known = all("option", HTMLOptionElement, kinds).map((option) => option.value);
const seats = seatsFor(Number(here().searchParams.get("players"))).map((seat) =>
  known.includes(seat.player) ? seat : { ...seat, player: "medium" },
);

if (alone) seats[0].name = recall("last-alone", "");
let isUntouched = true;
const levelField = new LevelField(seats, remembered, showNames);
const clockField = new ClockField(seats, remembered.clock, showNames);
const ruleSets = new RuleSets(
  game,
  () => seats.length,
  showRefusal,
  () => levelField.options(seats.length),
);

/** The box may have been told how many people there are. Those who played last keep their names. @param {number} count */
function seatsFor(count) {
  if (!counts.includes(count)) return remembered.seats;
  const lineUps = [remembered.seats, lastSeats].map((last) =>
    last.filter((seat) => !isComputer(seat.player)),
  );
  const people = lineUps.find((last) => last.length === count) ?? lineUps[0];
  return range(count).map((index) => people[index] ?? { player: "human", name: "" });
}

/** Friends take the computer's seats; where it has none, all but the first. */
function seatsWithFriends() {
  if (seats.some((seat) => seat.player === "open")) return seats;
  const friend = { player: "open", name: "" };
  if (seats.length === 1) return [...seats, friend];
  const withComputers = seats.some((seat) => isComputer(seat.player));
  return seats.map((seat, index) => ((withComputers ? isComputer(seat.player) : index > 0) ? friend : seat));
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
  const player = html(
    "select",
    { "aria-label": t("Who is player {number}", { number }) },
    kinds.cloneNode(true),
  );
  player.value = seat.player;
  player.addEventListener("change", () => {
    // A person's name does not pass to the computer, nor the other way.
    if (isComputer(seat.player) !== isComputer(player.value)) seat.name = name.value = "";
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
  return html(
    "li",
    {},
    html("span", { class: "signs" }),
    name,
    player,
    seats.length > Math.min(...counts) && remove,
  );
}

function showSeats() {
  fill(byId("seats"), ...seats.map(seatRow));
  byId("add-seat").hidden = seats.length >= Math.max(...counts);
  showNames();
}

/** One tap seats somebody of the family, or lets them go. @param {string} name */
function toggle(name) {
  const own = seats.find((seat) => personCalled(family(), seat.name)?.name === name);
  const blank = seats.find((seat) => seat.player === "human" && (alone || !seat.name.trim()));
  const taken = blank ?? seats.findLast((seat) => isComputer(seat.player));
  if (own && seats.length > Number(form.dataset.usualPlayers)) seats.splice(seats.indexOf(own), 1);
  else if (own) Object.assign(own, usualSeat(seats.indexOf(own)));
  else if (taken) Object.assign(taken, { player: "human", name });
  else if (seats.length < Math.max(...counts)) seats.push({ player: "human", name });
  else return void fill(byId("made-room"), t("This game has no more seats. Let somebody go first."));
  starter.value = "";
  keepingFocus(showSeats);
}

function showFamily() {
  const people = family();
  const names = seats.map((seat) => (seat.player === "human" ? seat.name : null));
  const seated = names.map((name) => personCalled(people, name));
  wearColours(names);
  fill(
    byId("people"),
    ...people.map((person) => personButton(person, seated.includes(person), () => toggle(person.name))),
  );
}

/** A lone computer is chosen by its face. Several are chosen seat by seat. */
function showOpponents() {
  const row = byId("opponents");
  const computers = seats.filter((seat) => isComputer(seat.player));
  const choices = LEVELS.map((level) =>
    button(
      { "aria-pressed": computers[0]?.player === level, "data-key": `opponent ${level}` },
      () => {
        computers[0].player = level;
        keepingFocus(showSeats);
      },
      animalFace(level),
      html("b", {}, animalName(level)),
      "levelsDiffer" in row.dataset && html("small", {}, levelWord(level)),
      roughRating(level) && html("small", { class: "elo" }, roughRating(level)),
    ),
  );
  fill(row, ...choices).hidden = alone || computers.length !== 1;
}

function showNames() {
  ruleSets.show();
  showFamily();
  showOpponents();
  showRating(seats);
  for (const [index, signs] of all("#seats .signs", HTMLElement).entries()) {
    const { player } = seats[index];
    refill(signs, badge(index), isAnimal(player) && animalFace(player));
  }
  const names = seats.map((seat, index) => seat.name.trim() || usualName(seats, index));
  for (const [index, input] of all("#seats input", HTMLInputElement).entries())
    input.placeholder = usualName(seats, index);
  levelField.show(names);
  clockField.show(names);
  const chosen = starter.value;
  fill(starter, starter.options[0], ...names.map((name, value) => html("option", { value }, name)));
  starter.value = chosen;
}

/** With the rules that were last played by, and people's present names. */
function showTheFamilysWay() {
  ruleSets.startFrom(household().rules[game]);
  const renamed = seats.filter((seat) => seat.player === "human" && presentName(seat.name) !== seat.name);
  for (const seat of renamed) seat.name = presentName(seat.name);
  keepingFocus(renamed.length ? showSeats : showNames);
}

function offerTheWaitingFigure() {
  const table = waitingAt().get(game);
  set(byId("carry-on"), { href: table && linkTo(`/tables/${table}`), hidden: table ? null : "" });
  byId("carry-on").onclick = (click) => {
    click.preventDefault();
    goToGame(table ?? "").catch(showRefusal);
  };
  const play = fill(byId("play"), icon(table ? "again" : "play"), table ? t("Start afresh") : t("Play"));
  set(play, { class: table ? "button" : "button primary big" });
}

/** It stands under the option at fault, if there is one. @param {unknown} error */
function showRefusal(error) {
  const refusal = showError(byId("refusal"), error);
  const option = error instanceof Refusal ? error.option : undefined;
  const field =
    option === "clock" ? byId("clock") : fields.find((each) => option && each.dataset.option === option);
  for (const each of fields) set(each, { "aria-invalid": each === field || null });
  (field?.closest("label") ?? byId("play-with-friends")).after(refusal);
  if (field) one("details", HTMLDetailsElement, form).open = true;
  field?.focus({ preventScroll: true });
  refusal.scrollIntoView({ block: "center" });
}

form.addEventListener("input", () => {
  isUntouched = false;
  fill(byId("refusal"));
  for (const field of fields) field.removeAttribute("aria-invalid");
});

listenToTheRating(seats, showSeats);

byId("add-seat").addEventListener("click", () => {
  seats.push({ player: "human", name: "" });
  showSeats();
  all("#seats input", HTMLInputElement).at(-1)?.focus();
});

/** On a static site with no server, friends cannot come by a link. */
function offerThisScreenInstead() {
  byId("no-server").hidden = false;
  byId("round-this-screen").focus();
  byId("round-this-screen").onclick = () => {
    const together = seatsWithFriends().map((seat) =>
      seat.player === "open" ? { player: "human", name: "" } : seat,
    );
    seats.splice(0, seats.length, ...together);
    showSeats();
    byId("no-server").hidden = true;
    one("details", HTMLDetailsElement, form).open = true;
    all("#seats input", HTMLInputElement)
      .find((input) => !input.value)
      ?.focus({ preventScroll: true });
    byId("seats").scrollIntoView({ block: "center" });
  };
}

let starting = false;
addEventListener("pageshow", () => {
  starting = false;
});
showingHousehold(() => {
  if ("puzzle" in form.dataset) offerTheWaitingFigure();
  if (isUntouched) showTheFamilysWay();
  else keepingFocus(showNames);
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const withFriends = event.submitter?.id === "play-with-friends";
  if (withFriends && !reachesOtherDevices) return offerThisScreenInstead();
  if (starting) return;
  starting = true;
  const seated = withFriends ? seatsWithFriends() : seats;
  const first = starter.value ? Number(starter.value) : null;
  const options = { ...optionsInTheForm(), ...levelField.options(seated.length), first };
  const unaided = levelField.unaided();
  const clock = clockField.value(seated);
  try {
    await startGame({
      game,
      seats: seated.map((seat) => seat.player),
      names: seated.map((seat) => seat.name),
      options,
      real_dice: realDice.checked,
      hints: hints.checked,
      unaided,
      clock,
    });
    remember(`set-up:${game}`, {
      seats,
      options,
      realDice: realDice.checked,
      hints: hints.checked,
      unaided,
      clock,
    });
    if (alone) remember("last-alone", seats[0].name);
    else remember("last-seats", seats);
  } catch (error) {
    starting = false;
    showRefusal(error);
  }
});

realDice.checked = remembered.realDice;
hints.checked = recall("hints", remembered.hints ?? true);
hints.addEventListener("change", () => remember("hints", hints.checked));
showSeats();
showTheFamilysWay();
starter.value = String(remembered.options.first ?? "");
