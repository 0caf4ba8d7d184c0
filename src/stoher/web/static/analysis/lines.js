// The engine's part of the page: its switch, the evaluation bar, and the best lines.

import { byId, fill, html, one, range, set } from "../lib/dom.js";
import { reasonFor } from "../lib/errors.js";
import { recall, remember } from "../lib/memory.js";
import { NoAnswer } from "../lib/refusals.js";
import { whenReachable } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { applicationLines } from "./engine.js";
import { inOwnLetters, numberOf, turnAfter } from "./notes.js";
import { RankingTable } from "./ranking.js";

/** @typedef {import("./tree.js").Branch} Branch */
/** @typedef {import("./engine.js").Verdict} Verdict */

const LINES = 3;
/** Somebody who is stepping through a game is past a position by then, and it is not searched. */
const SETTLING = 120;

const [list, gauge, name] = [byId("lines"), byId("gauge"), byId("engine-name")];
const toggle = one("#engine-switch", HTMLInputElement);

export class Lines {
  /** @type {import("./engine.js").Source} */
  source = applicationLines;
  /** @type {{branch: Branch, position: App.Position} | undefined} */
  #subject;
  /** @type {App.EngineLine[]} */
  #shown = [];
  /** @type {WeakMap<Branch, Verdict>} */
  #known = new WeakMap();
  #searches = 0;
  // They are kept while the lines change, so that neither the focus nor a click is lost.
  #rows = range(LINES).map(() => html("button", { hidden: "" }));
  #remark = html("li", { class: "note" });

  /** @param {import("./work.js").Work} work @param {import("./board.js").Board} board @param {import("./move-tree.js").MoveTree} moves */
  constructor(work, board, moves) {
    this.work = work;
    this.board = board;
    this.moves = moves;
    this.ranking = new RankingTable(work, board);
    fill(list, this.#remark, ...this.#rows.map((row) => html("li", {}, row)));
    toggle.checked = recall("engine-lines", true);
    toggle.addEventListener("change", () => {
      remember("engine-lines", toggle.checked);
      this.restart();
    });
    for (const [index, row] of this.#rows.entries()) {
      // A mouse can point at one move of a line. A finger is not so exact, and plays the first.
      let count = 1;
      row.addEventListener("pointerdown", ({ target, pointerType }) => {
        count =
          (pointerType === "mouse" && target instanceof HTMLElement && Number(target.dataset.count)) || 1;
      });
      row.addEventListener("click", ({ detail }) => this.play(index, detail ? count : 1));
    }
  }

  /** @param {import("./engine.js").Source} source */
  use(source) {
    [this.source, this.#known] = [source, new WeakMap()];
    this.restart();
  }

  /** With no position, it rests. @param {Branch} [branch] @param {App.Position} [position] */
  lookAt(branch, position) {
    this.#subject = branch && position && { branch, position };
    this.restart();
  }

  /** @param {number} index Of a line on show. @param {number} count Of its moves. */
  play(index, count) {
    const moves = this.#shown[index]?.moves.slice(0, count);
    if (moves && this.#subject?.branch === this.work.current)
      this.board.play(moves.map(({ action }) => action));
  }

  restart() {
    const search = ++this.#searches;
    const isWanted = () => search === this.#searches;
    set(byId("analysis"), { "data-engine": toggle.checked });
    this.#search(isWanted).catch((error) => {
      if (!isWanted()) return;
      this.#show(undefined, reasonFor(error));
      this.#setGauge(0.5, "");
      if (error instanceof NoAnswer) whenReachable().then(() => isWanted() && this.restart());
    });
  }

  /** @param {() => boolean} isWanted */
  async #search(isWanted) {
    if (!this.#subject || !toggle.checked) {
      this.#setGauge(0.5, "");
      return this.#show(undefined);
    }
    const { branch, position } = this.#subject;
    if (position.state.over) return this.#showTheEnd(position);
    const [verdicts, known] = [this.#known, this.#known.get(branch)];
    this.#show(known ?? { engine: "", depth: 0, lines: [], can_go_deeper: true });
    if (known && !known.can_go_deeper) return;
    await new Promise((resolve) => setTimeout(resolve, SETTLING));
    for await (const verdict of this.source(this.work.place(branch), position, isWanted)) {
      const isDeeper = !known || !verdict.can_go_deeper || verdict.depth > known.depth;
      if (verdict.engine && isDeeper) verdicts.set(branch, verdict);
      if (!isWanted()) return;
      const remark = verdict.engine ? "" : t("The computer is learning this game. That happens only once.");
      if (isDeeper) this.#show(verdict, remark);
    }
  }

  /** @param {App.Position} position */
  #showTheEnd({ state: { winners }, white }) {
    const chance = winners.length ? Number(winners.includes(white)) : 0.5;
    this.#show(undefined);
    this.#setGauge(chance, ["0–1", "½–½", "1–0"][2 * chance]);
  }

  /** @param {Verdict | undefined} verdict */
  #show(verdict, remark = "") {
    const lines = verdict?.lines ?? [];
    const depth = verdict?.depth && t("depth {depth}", { depth: verdict.depth });
    this.#shown = lines;
    fill(this.#remark, remark).hidden = !remark;
    for (const [index, row] of this.#rows.entries())
      fill(row, ...(lines[index] ? this.#written(lines[index]) : [])).hidden = !lines[index];
    this.ranking.show(verdict?.ranking, this.#subject);
    const isThinking = Boolean(verdict?.can_go_deeper);
    set(byId("engine"), { "data-thinking": isThinking });
    if (!toggle.checked) fill(name, t("The engine is off"));
    else if (verdict?.engine) fill(name, verdict.engine, html("small", {}, depth || ""));
    else fill(name, isThinking ? t("Thinking…") : t("The best lines"));
    if (lines.length) this.#setGauge(lines[0].chance, lines[0].value);
    else if (verdict?.engine) this.#setGauge(0.5, "");
    else fill(byId("value"));
    this.board.pointOut(lines[0]?.moves[0].action);
  }

  /** @param {App.EngineLine} line */
  #written({ value, moves }) {
    let before = this.moves.turnAt(this.#subject?.branch ?? this.work.tree.root);
    const parts = moves.flatMap((move, index) => {
      const turn = turnAfter(before, move);
      const text =
        `${numberOf(before, turn, !index)} ${inOwnLetters(move.written, this.moves.letters)}`.trim();
      before = turn;
      return [" ", html("span", { "data-count": index + 1 }, text)];
    });
    return [html("b", {}, value), ...parts];
  }

  /** @param {number} chance White's. @param {string} value */
  #setGauge(chance, value) {
    gauge.style.setProperty("--white", String(chance));
    set(gauge, { "aria-label": `${t("Evaluation, from White’s side")}: ${value || "?"}` });
    fill(byId("value"), value);
  }
}
