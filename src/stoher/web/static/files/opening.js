// Opening a file in the box: it is chosen, dropped or pasted, and one of its games goes to a table.
// A file from "Save everything" is handed on to `merging.js`.

import { all, button, byId, fill, html, one, set } from "../lib/dom.js";
import { lazyImport, showError } from "../lib/errors.js";
import { remember } from "../lib/memory.js";
import { go } from "../lib/navigation.js";
import { pictureOf } from "../lib/pictures.js";
import { importGame } from "../lib/tables.js";
import { call } from "../lib/transport.js";
import { counted, plain, t } from "../lib/words.js";
import { holdsAHousehold, inMemory, onDrop } from "./reading.js";

const AT_A_TIME = 100;

const dialog = one("#opening-file", HTMLDialogElement);
const source = one("#file-source", HTMLFormElement);
const chooser = one("#file", HTMLInputElement);
const pasted = one("#pasted", HTMLTextAreaElement);
const search = one("#file-search", HTMLInputElement);
const refusal = byId("file-refusal");

/** @type {File} */
let file;
/** @type {App.ListedGame[]} */
let games = [];
let listed = AT_A_TIME;
/** Counts what was asked for, so that a slow answer cannot overtake a later one. */
let requests = 0;

/** @param {"source" | "games" | "game"} step */
function show(step) {
  requests += 1;
  for (const each of ["source", "games", "game"]) byId(`file-${each}`).hidden = each !== step;
  const toTheList = step === "game" && games.length > 1;
  byId("file-back").hidden = step === "source";
  byId("file-back").onclick = () => show(toTheList ? "games" : "source");
  fill(one("#file-back span", HTMLElement), toTheList ? t("Back to the list") : t("Another file"));
  fill(refusal);
  wait(false);
  if (!dialog.open) dialog.showModal();
  byId({ source: "choose-file", games: "file-count", game: "file-players" }[step]).focus();
}

/** @param {boolean} waiting */
function wait(waiting) {
  set(dialog, { "aria-busy": waiting });
  fill(byId("file-waiting"), waiting && t("Reading…"));
}

/**
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => unknown} then
 * @param {HTMLElement} [place] Where a refusal is shown.
 */
async function attempt(ask, then, place = refusal) {
  const request = ++requests;
  fill(place);
  wait(true);
  try {
    const answer = await ask();
    if (request === requests) then(answer);
  } catch (error) {
    if (request === requests) showError(place, error).scrollIntoView({ block: "nearest" });
  } finally {
    if (request === requests) wait(false);
  }
}

/** @param {File} given */
function open(given) {
  show("source");
  attempt(
    async () => (await holdsAHousehold(given)) && lazyImport(() => import("./merging.js")),
    (merging) => {
      if (!merging) return listGames(given);
      pasted.value = "";
      dialog.close();
      merging.offerMerging(given);
    },
  );
}

/** @param {File} given */
function listGames(given) {
  attempt(
    async () => {
      file = await inMemory(given, source);
      return call("list_games", { content: file, name: file.name });
    },
    (answer) => {
      games = answer.games;
      if (games.length === 1) return pick(games[0]);
      fill(byId("file-count"), counted("{n} game. Choose one.", "{n} games. Choose one.", games.length));
      search.value = "";
      search.hidden = games.length < 10;
      listed = AT_A_TIME;
      showList();
      show("games");
    },
  );
}

function showList() {
  const words = plain(search.value).split(" ");
  const fitting = games.filter(({ number, players, occasion }) => {
    const known = plain(`${number} ${players} ${occasion}`);
    return words.every((word) => known.includes(word));
  });
  const rows = fitting.slice(0, listed).map(row);
  fill(
    one("#file-games ol", HTMLElement),
    ...rows,
    !rows.length && html("li", {}, t("No game fits all of that.")),
  );
  byId("file-more").hidden = fitting.length <= listed;
}

/** @param {App.ListedGame} game */
function row(game) {
  const fault = html("p", { class: "refusal", role: "alert" });
  const { number, players, occasion, result } = game;
  const choice = button(
    {},
    () => pick(game, fault),
    html("small", {}, number),
    html(
      "span",
      {},
      html("strong", {}, players || occasion || t("Game {number}", { number })),
      html("small", {}, players && occasion),
    ),
    html("b", {}, result.replaceAll("1/2", "½").replace("-", "–")),
  );
  return html("li", {}, choice, fault);
}

/** @param {App.ListedGame} game @param {HTMLElement} [place] */
function pick(game, place) {
  attempt(
    () => call("open_game", { content: file, name: file.name, number: game.number }),
    (opened) => showGame(opened, game),
    place,
  );
}

/** @param {App.OpenedGame} game @param {App.ListedGame} heading */
function showGame(game, { players, occasion }) {
  set(one("#file-game img", HTMLElement), { src: pictureOf(game.game) });
  fill(byId("file-players"), players || game.name);
  fill(byId("file-occasion"), [players && game.name, occasion].filter(Boolean).join(" · "));
  fill(byId("file-state"), ...game.state.map((line) => html("p", {}, line)));
  fill(byId("file-remarks"), ...game.remarks.map((remark) => html("li", {}, remark)));
  fill(byId("file-seats"), ...game.seats.map((player, seat) => seatRow(game, seat, player)));
  byId("file-seats").hidden = game.seats.length < 2;
  byId("file-review").hidden = !game.can_review;
  byId("file-review").onclick = () => goToTable(game);
  byId("file-analyse").hidden = !game.can_analyse;
  byId("file-analyse").onclick = () => {
    remember("to-analyse", game.record);
    go(`/analysis/${game.game}?file`);
  };
  byId("file-play").hidden = !game.seats.length;
  byId("file-play-on").classList.toggle("primary", !game.can_review);
  byId("file-play").onsubmit = (event) => {
    event.preventDefault();
    goToTable(
      game,
      all("#file-seats select", HTMLSelectElement).map((select) => select.value),
    );
  };
  show("game");
}

/** @param {App.OpenedGame} game @param {number} seat @param {string} player */
function seatRow({ names, opponents }, seat, player) {
  const kinds = { human: t("At this screen"), open: t("A friend, by link"), ...opponents };
  const options = Object.entries(kinds).map(([value, label]) =>
    html("option", { value, selected: value === player ? "" : null }, label),
  );
  return html("label", { class: "option" }, html("span", {}, names[seat]), html("select", {}, ...options));
}

/** @param {App.OpenedGame} game @param {string[]} [seats] */
function goToTable(game, seats) {
  if (dialog.ariaBusy === "true") return;
  attempt(
    () => importGame(game, seats),
    () => dialog.close(),
  );
}

/** @param {string} text */
function openText(text) {
  pasted.value = text;
  open(new File([text], ""));
}

byId("open-a-file").addEventListener("click", () => show("source"));
byId("choose-file").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  if (chooser.files?.length) open(chooser.files[0]);
  chooser.value = ""; // The same file may be chosen again once it is mended.
});
source.addEventListener("submit", (event) => {
  event.preventDefault();
  openText(pasted.value);
});
search.addEventListener("input", showList);
byId("file-more").addEventListener("click", () => {
  listed += AT_A_TIME;
  showList();
});
dialog.addEventListener("close", () => {
  requests += 1;
});

onDrop(open, (reason) => {
  show("source");
  fill(refusal, reason);
});
addEventListener("paste", ({ clipboardData, target }) => {
  const typing = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const text = clipboardData?.getData("text");
  if (clipboardData?.files.length && !text) open(clipboardData.files[0]);
  else if (text && !typing) openText(text);
});
