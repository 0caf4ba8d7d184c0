// A games evening: its programme, one standing across the games, and the crown.

import { showPlanning, whenPlanned } from "./evening/planning.js";
import { minutesOf, suggestion } from "./evening/programme.js";
import { animalFace, isAnimal } from "./kit/animals.js";
import { confetti } from "./kit/confetti.js";
import { monogram } from "./kit/people.js";
import { listed } from "./lib/catalogue.js";
import { button, byId, fill, html, icon, keepingFocus, one } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { coloursFor } from "./lib/family.js";
import { changeHousehold, household, refreshHousehold, showingHousehold } from "./lib/household.js";
import { linkTo } from "./lib/navigation.js";
import { pictureOf } from "./lib/pictures.js";
import { goToGame, goToTheEveningsGame } from "./lib/tables.js";
import { counted, language, t } from "./lib/words.js";

/** @typedef {import("./evening/programme.js").Plan} Plan */

const SHORT_GAME = 10;
const and = new Intl.ListFormat(language);
const ending = one("#ending-early", HTMLDialogElement);
/** @type {string[]} */
const turnedDown = [];

function show() {
  const { evening } = household();
  byId("planning").hidden = Boolean(evening);
  byId("under-way").hidden = !evening;
  if (!evening) return showPlanning();
  const { games } = evening;
  const next = games.find((game) => !game.points);
  showStanding(evening, !next);
  fill(byId("programme"), ...games.map((game, index) => row(evening, index, game === next)));
  byId("length").textContent = counted(
    "{n} game, about {minutes} minutes",
    "{n} games, about {minutes} minutes",
    games.length,
    { minutes: minutesOf(planOf(evening)) },
  );
  byId("go-on").hidden = !next;
  if (next) {
    const told = { game: listed(next.game).name };
    fill(byId("go-on"), next.table ? t("Carry on: {game}", told) : t("Play: {game}", told));
  }
  byId("one-more").hidden = !suggestion(planOf(evening), Number.POSITIVE_INFINITY);
  fill(
    byId("finish"),
    !hasBegun(evening)
      ? t("Change the players or the time")
      : next
        ? t("End the evening")
        : t("Another evening"),
  );
}

/** @param {App.Evening} evening @returns {Plan} */
function planOf(evening) {
  return { ...evening, games: evening.games.map(({ game }) => game) };
}

/** @param {App.Evening} evening */
function hasBegun({ games }) {
  return games.some(({ table, points }) => table || points);
}

/** @param {App.Evening} evening @param {boolean} over */
function showStanding({ names, seats, standing }, over) {
  const [best, colours] = [Math.max(...standing), coloursFor(names)];
  const leaders = names.filter((_, seat) => standing[seat] === best);
  const rows = [...names.keys()]
    .sort((one, other) => standing[other] - standing[one])
    .map((seat) =>
      html(
        "li",
        { class: over && standing[seat] === best ? "crowned" : null },
        isAnimal(seats[seat])
          ? animalFace(seats[seat])
          : monogram({ name: names[seat], colour: colours[seat] }),
        html("span", { class: "name" }, names[seat]),
        html("b", {}, counted("{n} point", "{n} points", standing[seat])),
      ),
    );
  fill(byId("standing"), ...rows);
  byId("crown").hidden = !over;
  const crowned =
    leaders.length > 1
      ? t("{names} share the crown!", { names: and.format(leaders) })
      : t("{name} wins the evening!", { name: leaders[0] });
  fill(byId("state-of-play"), over ? crowned : t("The standing"));
  if (over) confetti();
}

/** @param {App.Evening} evening @param {number} index @param {boolean} isNext */
function row(evening, index, isNext) {
  const { game: id, table, points } = evening.games[index];
  const game = listed(id);
  const scorers = evening.names.flatMap((name, seat) => (points?.[seat] ? [`${name} +${points[seat]}`] : []));
  const about = points ? scorers.join(", ") || t("Nobody scores.") : game.aim;
  const title =
    points && table
      ? html("a", { href: linkTo(`/tables/${table}`) }, game.name)
      : html("strong", {}, game.name);
  if (points && table)
    title.addEventListener("click", (click) => {
      click.preventDefault();
      goToGame(table).catch(showTrouble);
    });
  const label = t("Another game instead of {game}", { game: game.name });
  const swapping = { class: "button quiet", "data-key": `swap ${index}`, "aria-label": label };
  return html(
    "li",
    { class: "paper", "aria-current": isNext },
    html("img", { src: pictureOf(id), alt: "" }),
    html("div", {}, title, html("small", {}, about)),
    points ? icon("tick") : button(swapping, () => swap(planOf(evening), index), icon("swap")),
  );
}

/** @param {Plan} plan @param {number} index */
function swap(plan, index) {
  const { id, minutes } = listed(plan.games[index]);
  turnedDown.push(id);
  const others = { ...plan, games: plan.games.toSpliced(index, 1) };
  const instead = suggestion(others, Math.max(SHORT_GAME, minutes), turnedDown);
  if (instead) changeProgramme(plan.games.with(index, instead.id));
}

/** If another device has played meanwhile, this one catches up. @param {string[]} games */
async function changeProgramme(games) {
  fill(byId("trouble"));
  await changeHousehold("change_programme", { games }).catch((error) => {
    showTrouble(error);
    return refreshHousehold();
  });
  keepingFocus(show);
}

async function end() {
  await changeHousehold("end_evening", {}).catch(showTrouble);
  show();
  byId("propose").focus();
}

/** @param {unknown} error */
function showTrouble(error) {
  showError(byId("trouble"), error);
}

whenPlanned(() => {
  show();
  byId("go-on").focus();
});
byId("go-on").addEventListener("click", () => goToTheEveningsGame().catch(showTrouble));
byId("one-more").addEventListener("click", () => {
  const { evening } = household();
  const plan = evening && planOf(evening);
  const game = plan && (suggestion(plan, SHORT_GAME) ?? suggestion(plan, Number.POSITIVE_INFINITY));
  if (game) changeProgramme([...plan.games, game.id]);
});
byId("finish").addEventListener("click", () => {
  const { evening } = household();
  if (evening && hasBegun(evening) && evening.games.some(({ points }) => !points)) ending.showModal();
  else end();
});
byId("end-now").addEventListener("click", async () => {
  ending.close();
  const played = household().evening?.games.filter(({ points }) => points) ?? [];
  if (!played.length) return end();
  await changeProgramme(played.map(({ game }) => game));
  byId("state-of-play").focus();
});
showingHousehold(() => keepingFocus(show));
