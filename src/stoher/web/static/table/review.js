// Going through a finished game: step by step, or from one costly decision to the next.

import { badgeWithLine, who } from "../kit/badge.js";
import { all, byId, fill, html, one, set } from "../lib/dom.js";
import { reasonFor } from "../lib/errors.js";
import { linkTo } from "../lib/navigation.js";
import { NoAnswer } from "../lib/refusals.js";
import { whenReachable } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { showAppraisal } from "../review/appraisal.js";
import { chancesChart, valuesAt, written } from "../review/chart.js";
import { showLuck } from "../review/luck.js";
import { markStep, setInReview } from "./bookmark.js";

const slider = one("#review-slider", HTMLInputElement);
const note = byId("review-note");
const MOST_CHANCES_SHOWN = 4;

export class Review {
  /** @type {number[]} */
  #seqs = [];
  #shown = -1;
  /** @type {Promise<void> | undefined} */
  #following;
  /** @type {App.Findings | undefined} */
  #findings;
  /** @type {ReturnType<typeof chancesChart> | undefined} */
  #chart;
  /** The place among the lessons of the one that the button led to last. */
  #lesson = -1;

  /**
   * @param {object} table
   * @param {import("../lib/tables.js").TableClient} table.client
   * @param {import("./scene.js").Scene} table.scene
   * @param {Face} table.face
   * @param {() => State} table.state The finished game.
   * @param {() => void} table.leave Draws the finished game again.
   */
  constructor({ client, scene, face, state, leave }) {
    this.client = client;
    this.scene = scene;
    this.face = face;
    this.state = state;
    byId("review-done").addEventListener("click", async () => {
      setInReview(false);
      await this.stop();
      leave();
      byId("start-review").focus();
    });
    byId("review-chart").addEventListener("pointerdown", (event) => this.#chart?.drag(event));
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber));
    byId("review-back").addEventListener("click", () => this.#goTo(slider.valueAsNumber - 1));
    byId("review-forward").addEventListener("click", () => this.#goTo(slider.valueAsNumber + 1));
    byId("review-lesson").addEventListener("click", () => {
      const lessons = this.#findings?.lessons ?? [];
      const isShown = lessons[(this.#lesson + 1) % lessons.length].step === slider.valueAsNumber;
      this.#lesson = (this.#lesson + (isShown ? 2 : 1)) % lessons.length;
      this.#goTo(lessons[this.#lesson].step);
    });
  }

  /** @param {number[]} seqs The start, and each step that was not taken back. @param {number} step */
  start(seqs, step) {
    this.#seqs = seqs;
    this.#shown = -2;
    slider.max = String(seqs.length - 1);
    this.#present(undefined);
    this.#goTo(step);
    this.#study(seqs).catch((error) => this.#stalled(error));
  }

  /** @param {number} seq */
  goToSeq(seq) {
    this.#goTo(this.#seqs.indexOf(seq));
  }

  /** It takes up from the same step when the server is back. @param {unknown} error */
  #stalled(error) {
    const seqs = this.#seqs;
    fill(note, reasonFor(error));
    if (error instanceof NoAnswer)
      whenReachable().then(
        () => seqs.length && seqs === this.#seqs && this.start([...seqs], slider.valueAsNumber),
      );
  }

  /** Resolves once the review has let go of the scene. */
  async stop() {
    this.#seqs = [];
    one("#luck", HTMLDialogElement).close();
    await this.#following;
  }

  /** The server works only while it is asked. @param {number[]} seqs Those that `start` was given. */
  async #study(seqs) {
    const meter = html("progress", { max: 1 });
    fill(note, html("label", {}, t("The computer is going through the game…"), meter));
    while (this.#seqs === seqs) {
      const { progress, done, review } = await this.client.call("review", {});
      if (this.#seqs !== seqs) return;
      meter.value = progress;
      if (this.#findings && review) this.#refine(this.#findings, review);
      else if (review) {
        this.#present(review);
        this.#shown = -2; // Drawn again, in case there is a lesson at this very step.
        this.#goTo(slider.valueAsNumber);
      }
      if (done) return;
    }
  }

  /** @param {App.Findings | undefined} findings */
  #present(findings) {
    const state = this.state();
    const isOthers = (/** @type {App.Lesson} */ { seat }) => Number(!state.mine.includes(seat));
    findings?.lessons.sort((first, second) => isOthers(first) - isOthers(second));
    this.#findings = findings;
    const step = slider.valueAsNumber;
    this.#lesson = findings && step ? findings.lessons.findIndex((lesson) => lesson.step === step) : -1;
    this.#drawChart();
    byId("review-lesson").hidden = !findings?.lessons.length;
    byId("review-luck").hidden = !findings?.luck;
    if (findings?.luck) this.#showLuck(findings.luck);
  }

  /** @param {App.Findings} shown @param {App.Findings} later */
  #refine(shown, { chart, luck }) {
    if (luck?.appraisal) return this.#showLuck(luck);
    shown.chart = chart;
    this.#drawChart();
    this.#point(slider.valueAsNumber);
  }

  /** @param {App.Luck} luck */
  #showLuck(luck) {
    const state = this.state();
    const badge = (/** @type {number} */ seat) => this.scene.badge(seat, state);
    showLuck(luck, state.names, badge, this.face.diceStyle?.(state));
    showAppraisal(luck.appraisal, state.names, badge, (step) => {
      one("#luck", HTMLDialogElement).close();
      this.#goTo(step);
    });
  }

  #drawChart() {
    const badge = (/** @type {number} */ seat) => this.scene.badge(seat, this.state());
    this.#chart = this.#findings?.chart.length
      ? chancesChart(this.#findings, badge, (step) => this.#goTo(step))
      : undefined;
    fill(byId("review-chart"), this.#chart?.element).hidden = !this.#chart;
  }

  /** @param {number} step */
  #point(step) {
    this.#chart?.pointAt(step);
    fill(byId("review-chances"), ...this.#chances(step));
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    slider.value = String(wanted);
    const [step, last] = [slider.valueAsNumber, this.#seqs.length - 1];
    fill(byId("review-step"), t("Step {step} of {last}", { step, last }));
    set(byId("review-back"), {
      "aria-disabled": step === 0,
      "data-why": t("This is the start of the game."),
    });
    set(byId("review-forward"), {
      "aria-disabled": step === last,
      "data-why": t("This is the end of the game."),
    });
    markStep(step);
    const { game, id } = this.state();
    for (const link of all("#try-it, #to-the-analysis", HTMLElement))
      set(link, { href: linkTo(`/analysis/${game}?table=${id}&step=${step}`) });
    const hidden = this.#findings?.lessons.length ? null : "";
    for (const link of all("#learn, #to-the-mistakes", HTMLElement))
      set(link, { href: linkTo(`/analysis/${game}?table=${id}&learn`), hidden });
    this.#point(step);
    if (this.#findings) fill(note, ...this.#comment(this.#findings, step));
    this.#following ??= this.#follow().finally(() => {
      this.#following = undefined;
    });
  }

  /** At a crowded table, those of the leaders. @param {number} step */
  #chances(step) {
    const [findings, state] = [this.#findings, this.state()];
    if (!findings?.chart.length) return [];
    const values = valuesAt(findings, step);
    const leaders = [...values.keys()].sort((first, second) => values[second] - values[first]);
    return leaders
      .slice(0, MOST_CHANCES_SHOWN)
      .sort((first, second) => first - second)
      .flatMap((seat) => [
        html("span", { class: "unseen" }, state.names[seat]),
        who(this.scene.badge(seat, state), written(findings, values[seat])),
      ]);
  }

  /** @param {App.Findings} findings @param {number} step */
  #comment({ lessons, note: remark }, step) {
    const lesson = lessons.find((each) => each.step === step);
    if (!lesson) {
      const invitation = lessons.length > 0 && t("The rings mark each player’s costliest decisions.");
      return [html("p", {}, [invitation, remark].filter(Boolean).join(" "))];
    }
    const state = this.state();
    const own = lessons.filter(({ seat }) => seat === lesson.seat);
    const place = { number: own.indexOf(lesson) + 1, count: own.length };
    const line = (
      /** @type {string} */ kind,
      /** @type {string} */ title,
      /** @type {App.ValuedAction} */ move,
    ) =>
      html(
        "p",
        { class: kind },
        html("b", {}, title),
        html("span", {}, move.label),
        html("b", {}, move.value),
      );
    return [
      html(
        "h3",
        {},
        badgeWithLine(this.scene.badge(lesson.seat, state), state.names[lesson.seat], (name) =>
          t("{name}: mistake {number} of {count}", { name, ...place }),
        ),
      ),
      html(
        "div",
        { class: "comparison" },
        line("played", t("As played"), lesson.played),
        line("better", t("Better"), lesson.better),
      ),
      html("p", {}, lesson.why),
    ];
  }

  async #follow() {
    while (this.#seqs.length && this.#shown !== slider.valueAsNumber) {
      const step = slider.valueAsNumber;
      const state = await this.client
        .call("get_state", { seq: this.#seqs[step] })
        .catch((error) => this.#stalled(error));
      if (!state) return;
      const still = { ...state, actions: [] };
      if (step === this.#shown + 1) await this.scene.actOut(still);
      this.scene.draw(still);
      const lesson = this.#findings?.lessons.find((each) => each.step === step);
      if (lesson) {
        const { action, label } = lesson.better;
        this.face.hint?.(action, { seq: state.seq, action, label, why: lesson.why, detail: null });
      }
      this.#shown = step;
    }
  }
}
