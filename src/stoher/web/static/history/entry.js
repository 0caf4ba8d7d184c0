// One finished game in the history: who played, how it ended, and the ways to its Review and its file.

import { download } from "../files/saving.js";
import { animalFace, isAnimal } from "../kit/animals.js";
import { stepsInWords } from "../kit/head-start.js";
import { monogram, NAMELESS } from "../kit/people.js";
import { button, byId, fill, html, icon } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { pictureOf } from "../lib/pictures.js";
import { goToGame, isAPad, TableClient, tableOf } from "../lib/tables.js";
import { dateInWords, t } from "../lib/words.js";

/** @type {Record<App.KeptGame["marks"][number], string>} */
const MARKS = {
  hints: t("With hints"),
  undo: t("Moves taken back"),
  "real-dice": t("Real dice"),
  position: t("Begun from a position or a file"),
  seed: t("Dice fixed by a seed"),
  "score-pad": t("Kept on the score pad"),
  "second-try": t("A second try"),
  "changed-seats": t("Players changed during the game"),
};
/** What the score counts, in the board games where it is the result. @type {Record<string, string>} */
const MEASURES = JSON.parse(byId("measures").textContent);

/** @param {App.KeptGame} game */
export function entry(game) {
  const refusal = html("p", { class: "refusal", role: "alert" });
  const time = dateInWords(game.time, { timeStyle: "short" });
  const marks = [
    ...game.players.flatMap(({ name, head_start }) =>
      head_start ? [`${t("Head start")}: ${name} (${stepsInWords(head_start)})`] : [],
    ),
    ...game.marks.map((mark) => MARKS[mark]),
  ];
  /** @param {string} sign @param {string} label @param {() => Promise<void>} work */
  const action = (sign, label, work) =>
    button(
      { class: "button quiet", "aria-label": `${label}: ${game.title}, ${time}` },
      () => {
        fill(refusal);
        work().catch((error) => showError(refusal, error));
      },
      icon(sign),
      label,
    );
  return html(
    "li",
    { class: "paper entry", "data-game": game.game },
    html(
      "header",
      {},
      picture(game),
      html("div", {}, html("h3", {}, game.title), html("p", {}, outcome(game))),
    ),
    html("ul", { class: "played-by" }, ...game.players.map((player) => playerRow(player, game))),
    marks.length > 0 && html("ul", { class: "marks" }, ...marks.map((mark) => html("li", {}, mark))),
    html(
      "footer",
      {},
      html("time", { datetime: new Date(game.time).toISOString() }, time),
      ...(isAPad(game.id)
        ? [action("edit", t("Score pad"), () => goToGame(game.id))]
        : [
            action("search", t("Review"), () => goToGame(game.id, "#review")),
            action("save", t("File"), () => save(game)),
          ]),
      refusal,
    ),
  );
}

/** A file may bring a game from outside the box, which has no picture here. @param {App.KeptGame} game */
function picture({ game }) {
  const image = html("img", { src: pictureOf(game), alt: "", width: 240, height: 160, loading: "lazy" });
  image.addEventListener("error", () => (image.src = pictureOf("icon")), { once: true });
  return image;
}

/** @param {App.KeptGame} game */
function outcome({ result, day }) {
  // A daily game may have been played on a later day than its own.
  return day ? `${dateInWords(new Date(`${day}T12:00`).getTime())} · ${result}` : result;
}

/** @param {App.KeptPlayer} player @param {App.KeptGame} game */
function playerRow({ player, person, name, score, has_won }, { game, kind, players }) {
  const hasScores =
    kind === "dice" ? players.length === 1 || players.some((each) => each.score) : game in MEASURES;
  const isWinner = has_won && players.length > 1;
  return html(
    "li",
    {},
    isAnimal(player) ? animalFace(player) : monogram(person ?? NAMELESS),
    html("span", {}, name),
    isWinner && icon("crown"),
    hasScores && html("b", {}, game in MEASURES ? `${MEASURES[game]}: ${score}` : score),
  );
}

/** @param {App.KeptGame} game */
async function save({ id }) {
  download(await new TableClient(await tableOf(id)).call("get_record", {}));
}
