// The odds lab: a game's questions, and the throwing that tests their answers.

import { all, button, byId, fill, html, set } from "../lib/dom.js";
import { lively, pause } from "../lib/motion.js";
import { linkTo } from "../lib/navigation.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { BATCH, Chart, partOf, SEVERAL } from "./chart.js";
import { gameId, loadFigures, questionForPaper } from "./loading.js";
import { whole } from "./numbers.js";
import { saveFigures } from "./spreadsheet.js";
import { attempt, firstBar } from "./throws.js";
import { drawTrial } from "./trial.js";
import { diceRow, drawWays, showSums } from "./working.js";

const STEP_MILLISECONDS = 45;

class Experiments {
  #chart = new Chart((bar) => this.choose(bar));
  #asked = 0;
  #bar = 0;
  /** Throws that have been asked for, and are not yet made. */
  #waiting = 0;
  /** @type {ReturnType<typeof drawWays>} */
  #showWays = () => {};

  /** @param {Lab.Question[]} questions */
  constructor(questions) {
    this.questions = questions;
    this.tallies = questions.map(emptyTally);
  }

  get question() {
    return this.questions[this.#asked];
  }

  get tally() {
    return this.tallies[this.#asked];
  }

  /** @param {number} asked */
  ask(asked) {
    this.#throwWaiting(this.#waiting);
    this.#asked = asked;
    for (const [index, tab] of all("#questions button", HTMLElement).entries())
      set(tab, { "aria-pressed": index === asked });
    fill(byId("asks"), this.question.asks);
    fill(byId("lesson"), this.question.lesson);
    fill(byId("thousand"), this.question.dice ? t("Throw 1,000 times") : t("Play 1,000 times"));
    this.#chart.draw(this.question);
    this.#showWays = drawWays(this.question, (bar) => this.choose(bar));
    this.choose(firstBar(this.question));
  }

  /** @param {number} bar @param {number[][]} [throws] That have just led to it. */
  choose(bar, throws) {
    this.#bar = bar;
    this.#chart.mark(bar);
    fill(byId("result"), `${t("Result")}: `, html("mark", {}, this.question.bars[bar].label));
    this.#showWays(bar, throws);
    this.#showTally();
  }

  throwOnce() {
    sound("dice");
    const { throws, bars } = this.#throw();
    const result = bars.map((bar) => this.question.bars[bar].label).join(", ") || t("None of these");
    const dice = this.question.dice ? throws[0] : [];
    this.choose(bars.includes(this.#bar) || !bars.length ? this.#bar : bars[0], throws);
    this.#showKey(diceRow(dice), dice.length ? result : `${t("Result")}: ${result}`);
    fill(byId("news"), `${dice.join(", ")} ${t("Result")}: ${result}`);
  }

  async throwMany() {
    sound("dice");
    this.#waiting += BATCH;
    if (this.#waiting > BATCH) return; // The loop below is under way already.
    while (this.#waiting && lively()) {
      this.#throwWaiting(Math.ceil(this.#waiting / BATCH) * SEVERAL);
      this.#showTally();
      await pause(STEP_MILLISECONDS);
    }
    this.#throwWaiting(this.#waiting);
    this.#showTally();
    const { tries, counts } = this.tally;
    if (tries)
      fill(
        byId("news"),
        `${this.question.bars[this.#bar].label}. ${t("Came up")}: ${partOf(counts[this.#bar], tries)}`,
      );
  }

  reset() {
    this.#waiting = 0;
    this.tallies[this.#asked] = emptyTally(this.question);
    this.choose(this.#bar);
    fill(byId("news"), `${t("Tries")}: 0`);
  }

  #throw() {
    const made = attempt(this.question);
    this.tally.tries++;
    for (const bar of made.bars) this.tally.counts[bar]++;
    return made;
  }

  /** @param {number} most */
  #throwWaiting(most) {
    for (let made = 0; made < most && this.#waiting; made++, this.#waiting--) this.#throw();
  }

  #showTally() {
    this.#chart.show(this.tally);
    if (!this.#waiting) this.#chart.describe(this.tally);
    showSums(this.question, this.#bar, this.tally);
    this.#showKey();
  }

  /** The line under the chart has the last single throw, or else says what the bars show. @param {(Node | string)[]} last */
  #showKey(...last) {
    const { tries } = this.tally;
    fill(byId("last"), ...last).hidden = !last.length;
    byId("touch").hidden = last.length > 0 || tries >= SEVERAL;
    byId("exact").hidden = byId("thrown").hidden = last.length > 0 || tries < SEVERAL;
    fill(byId("thrown"), t("your tries: {count}", { count: whole(tries) }));
  }
}

/** @param {Lab.Question} question @returns {Lab.Tally} */
function emptyTally({ bars }) {
  return { tries: 0, counts: bars.map(() => 0) };
}

/** @param {Lab.Figures} lab */
function open(lab) {
  const experiments = new Experiments(lab.questions);
  const tabs = lab.questions.map(({ title }, index) =>
    button({ class: "button" }, () => experiments.ask(index), title),
  );
  fill(byId("name"), lab.name);
  fill(byId("questions"), ...tabs).hidden = tabs.length < 2;
  fill(byId("trials"), ...lab.trials.map(drawTrial));
  set(byId("worksheet"), { href: linkTo(`/print/lab?game=${gameId}`) }).hidden = !questionForPaper(lab);
  byId("once").addEventListener("click", () => experiments.throwOnce());
  byId("thousand").addEventListener("click", () => experiments.throwMany());
  byId("reset").addEventListener("click", () => experiments.reset());
  byId("csv").addEventListener("click", () => saveFigures(gameId, lab, experiments.tallies));
  experiments.ask(0);
  byId("lab").hidden = false;
}

if (all("[data-game]", HTMLElement).some((link) => link.dataset.game === gameId)) {
  set(byId("back"), { href: linkTo(`/games/${gameId}`) });
  loadFigures().then((lab) => lab && open(lab));
} else {
  byId("waiting").hidden = true;
  byId("games").hidden = false;
}
