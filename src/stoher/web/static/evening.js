// A games evening: its programme, one standing across the games, and the crown.

import { showPlanning, whenPlanned } from "./evening/planning.js";
import { minutesOf, suggestion } from "./evening/programme.js";
import { animalFace, isAnimal } from "./kit/animals.js";
import { confetti } from "./kit/confetti.js";
import { monogram } from "./kit/people.js";
import { listed } from "./lib/catalogue.js";
import { button, byId, fill, html, icon, keepingFocus, one } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { keepEvening, standing, theEvening } from "./lib/evening.js";
import { coloursFor } from "./lib/family.js";
import { go, linkTo } from "./lib/navigation.js";
import { pictureOf } from "./lib/pictures.js";
import { startGame } from "./lib/tables.js";
import { counted, language, t } from "./lib/words.js";

/** @typedef {import("./lib/evening.js").Evening} Evening */

const SHORT_GAME = 10;
const and = new Intl.ListFormat(language);
const ending = one("#ending-early", HTMLDialogElement);
/** @type {string[]} */
const turnedDown = [];
let starting = false;

function show() {
  const evening = theEvening();
  byId("planning").hidden = Boolean(evening);
  byId("under-way").hidden = !evening;
  if (!evening) return showPlanning();
  const next = evening.items.find((item) => !item.points);
  const begun = evening.items.some((item) => item.table);
  showStanding(evening, !next);
  fill(byId("programme"), ...evening.items.map((item, index) => row(evening, index, item === next)));
  byId("length").textContent = counted(
    "{n} game, about {minutes} minutes",
    "{n} games, about {minutes} minutes",
    evening.items.length,
    { minutes: minutesOf(evening) },
  );
  byId("go-on").hidden = !next;
  if (next) {
    const told = { game: listed(next.game).name };
    fill(byId("go-on"), next.table ? t("Carry on: {game}", told) : t("Play: {game}", told));
  }
  byId("one-more").hidden = !suggestion(evening, Number.POSITIVE_INFINITY);
  fill(
    byId("finish"),
    !begun ? t("Change the players or the time") : next ? t("End the evening") : t("Another evening"),
  );
}

/** @param {Evening} evening @param {boolean} over */
function showStanding(evening, over) {
  const [points, colours] = [standing(evening), coloursFor(evening.names)];
  const best = Math.max(...points);
  const leaders = evening.names.filter((_, seat) => points[seat] === best);
  const rows = [...evening.names.keys()]
    .sort((one, other) => points[other] - points[one])
    .map((seat) =>
      html(
        "li",
        { class: over && points[seat] === best ? "crowned" : null },
        isAnimal(evening.seats[seat])
          ? animalFace(evening.seats[seat])
          : monogram({ name: evening.names[seat], colour: colours[seat] }),
        html("span", { class: "name" }, evening.names[seat]),
        html("b", {}, counted("{n} point", "{n} points", points[seat])),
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

/** @param {Evening} evening @param {number} index @param {boolean} isNext */
function row(evening, index, isNext) {
  const { game: id, table, points } = evening.items[index];
  const game = listed(id);
  const scorers = evening.names.flatMap((name, seat) => (points?.[seat] ? [`${name} +${points[seat]}`] : []));
  const about = points ? scorers.join(", ") || t("Nobody scores.") : game.aim;
  const swap = () =>
    change(({ items }) => {
      turnedDown.push(id);
      const others = { ...evening, items: items.toSpliced(index, 1) };
      const instead = suggestion(others, Math.max(SHORT_GAME, game.minutes), turnedDown);
      if (instead) items[index] = { game: instead.id };
    });
  return html(
    "li",
    { class: "paper", "aria-current": isNext },
    html("img", { src: pictureOf(id), alt: "" }),
    html(
      "div",
      {},
      html(points ? "a" : "strong", { href: points && linkTo(`/tables/${table}`) }, game.name),
      html("small", {}, about),
    ),
    points
      ? icon("tick")
      : button(
          {
            class: "button quiet",
            "data-key": `swap ${index}`,
            "aria-label": t("Another game instead of {game}", { game: game.name }),
          },
          swap,
          icon("swap"),
        ),
  );
}

/** @param {(evening: Evening) => unknown} alter */
function change(alter) {
  const evening = theEvening();
  if (evening) alter(evening);
  keepEvening(evening);
  keepingFocus(show);
}

async function playNext() {
  const evening = theEvening();
  const index = evening?.items.findIndex((item) => !item.points) ?? -1;
  if (!evening || index < 0 || starting) return;
  const { game, table } = evening.items[index];
  if (table) return go(`/tables/${table}`);
  starting = true;
  const { seats } = evening;
  // The table names the computer itself, so that the name follows a change of level.
  const names = evening.names.map((name, seat) => (seats[seat] === "human" ? name : ""));
  // Where no throw decides who starts, the start goes round.
  const options = listed(game).has_dice ? {} : { first: index % names.length };
  try {
    evening.items[index].table = await startGame({ game, seats, names, options, real_dice: false });
    keepEvening(evening);
  } catch (error) {
    starting = false;
    showError(byId("trouble"), error);
  }
}

/** @param {Evening | null} evening */
function begin(evening) {
  if (!keepEvening(evening)) {
    fill(byId("refusal"), t("This browser will not remember that. Allow it to keep data for this site."));
    return;
  }
  show();
  byId(evening ? "go-on" : "propose").focus();
}

whenPlanned(begin);
byId("go-on").addEventListener("click", playNext);
byId("one-more").addEventListener("click", () =>
  change((evening) => {
    const game = suggestion(evening, SHORT_GAME) ?? suggestion(evening, Number.POSITIVE_INFINITY);
    if (game) evening.items.push({ game: game.id });
  }),
);
byId("finish").addEventListener("click", () => {
  const items = theEvening()?.items ?? [];
  if (items.some((item) => item.table) && items.some((item) => !item.points)) ending.showModal();
  else begin(null);
});
byId("end-now").addEventListener("click", () => {
  ending.close();
  change((evening) => {
    evening.items = evening.items.filter((item) => item.points);
  });
  if (theEvening()?.items.length) byId("state-of-play").focus();
  else begin(null);
});

// Also fires on coming back with the Back button, when a game may just have been finished.
addEventListener("pageshow", () => {
  starting = false;
  show();
});
