// The daily page: a day's two games, who plays them, the streak, the calendar and a line to share.

import { monthOf, showCalendar } from "./daily/calendar.js";
import { ownResults, playerName, showCards, showTrouble } from "./daily/cards.js";
import { lineAbout, listed, share } from "./daily/sharing.js";
import { personButton } from "./kit/people.js";
import { dateOf, dayOf, onEachNewDay, today } from "./lib/days.js";
import { all, byId, fill, html, keepingFocus, one } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { family, personCalled } from "./lib/family.js";
import { household, showingHousehold } from "./lib/household.js";
import { remember } from "./lib/memory.js";
import { here, setQuery } from "./lib/navigation.js";
import { goToGame } from "./lib/tables.js";
import { call } from "./lib/transport.js";
import { counted, t } from "./lib/words.js";

const nameField = one("#name", HTMLInputElement);
/** With none, the page shows today, whichever day that is by now. */
let earlierDay = ifEarlier(here().searchParams.get("day") ?? "");
let month = monthOf(earlierDay ?? today());
/** @type {App.Days | undefined} */
let days;

/** An address may hold anything, or the tomorrow of a friend in another time zone. @param {string} day */
function ifEarlier(day) {
  const exists = /^[1-9]\d{3}-\d\d-\d\d$/.test(day) && dateOf(day).getTime() && dayOf(dateOf(day)) === day;
  return exists && day < today() ? day : undefined;
}

function show() {
  const day = earlierDay ?? today();
  const results = days?.results ?? household().latest_days;
  keepingFocus(() => {
    showCards(day, results);
    showCalendar(month, day, results, choose);
    showPlayer();
  });
  showStreak();
  const ofTheDay = results.filter((result) => result.day === day);
  showWhatWasDone(day, ownResults(ofTheDay));
  showTheOthers(ofTheDay);
  byId("to-today").hidden = !earlierDay;
}

/** @param {string} day */
function choose(day) {
  earlierDay = ifEarlier(day);
  month = monthOf(day);
  setQuery(new URLSearchParams(earlierDay && { day }));
  show();
  byId("day").focus({ preventScroll: true });
  byId("the-day").scrollIntoView({ block: "nearest" });
}

function showPlayer() {
  const name = playerName();
  const playing = personCalled(family(), name);
  fill(byId("player"), name || t("Without a name"));
  fill(
    byId("people"),
    ...family().map((person) =>
      personButton(person, person === playing, () => changePlayer(person === playing ? "" : person.name)),
    ),
  );
  if (document.activeElement !== nameField) nameField.value = name;
}

/** @param {string} name */
function changePlayer(name) {
  remember("last-alone", name);
  show();
}

/** It counts only what there is. A run that has ended is never spoken of. */
function showStreak() {
  if (!days) return;
  const played = new Set(days.results.map(({ day }) => day)).size;
  const inARow = days.streak > 1 && counted("{n} day in a row", "{n} days in a row", days.streak);
  const inAll = played > 0 && counted("{n} day played", "{n} days played", played);
  const said = [inARow, !(inARow && played === days.streak) && inAll].filter(Boolean).join(" · ");
  fill(byId("streak"), said || t("Any earlier day can be played too."));
}

/** @param {string} day @param {App.DailyResult[]} results */
function showWhatWasDone(day, results) {
  const line = lineAbout(day, results, days?.streak ?? 0);
  byId("done").hidden = !results.length;
  fill(byId("line"), line);
  const label = fill(one("#share span", HTMLElement), t("Share"));
  byId("share").onclick = () => share(line, day, label);
  for (const button of all("[data-result]", HTMLElement)) {
    const result = results.find(({ game }) => game === button.dataset.result);
    button.hidden = !result;
    button.onclick = () => result && goToGame(result.id).catch(showTrouble);
  }
}

/** Once somebody else has played, the family can compare. @param {App.DailyResult[]} results */
function showTheOthers(results) {
  const names = [...new Set(results.map(({ name }) => name))];
  const row = (/** @type {string} */ name) =>
    html("li", {}, html("b", {}, name || t("Without a name")), " ", listed(ownResults(results, name)));
  fill(byId("everybody"), ...names.map(row)).hidden = ownResults(results).length === results.length;
}

async function askForDays() {
  try {
    days = await call("get_days", { today: today() });
  } catch (error) {
    showError(byId("trouble"), error, askForDays);
    return;
  }
  fill(byId("trouble"));
  show();
}

/** @param {number} months */
function turnBy(months) {
  if (monthOf(month, months) > today()) return;
  month = monthOf(month, months);
  show();
}

byId("earlier").addEventListener("click", () => turnBy(-1));
byId("later").addEventListener("click", () => turnBy(1));
byId("to-today").addEventListener("click", () => choose(today()));
nameField.addEventListener("input", () => changePlayer(nameField.value));
addEventListener("pageshow", askForDays);
onEachNewDay(() => {
  earlierDay = ifEarlier(earlierDay ?? "");
  month = monthOf(earlierDay ?? today());
  show();
  askForDays();
});
showingHousehold(show);
show();
