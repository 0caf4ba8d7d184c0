// "Learn from your mistakes": each of one side's mistakes is set as a puzzle. The application judges the tries.

import { button, byId, fill, html, one, set } from "../lib/dom.js";
import { reasonFor } from "../lib/errors.js";
import { go, leaveFor, linkTo, setQuery } from "../lib/navigation.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { Board } from "./board.js";
import { outsideEngine } from "./engine.js";
import { MoveTree } from "./move-tree.js";
import { inOwnLetters } from "./notes.js";
import { Scratch } from "./scratch.js";
import { endOfLine, lastPlayable, pathTo } from "./tree.js";
import { pathOf } from "./work.js";

/** @typedef {import("./tree.js").Branch} Branch */
/** @typedef {App.Mistake & {played: Branch}} Puzzle */
/** @typedef {[label: string, act: () => unknown]} Tool */

/** A wrong try stays on the board for at least this long. */
const GLIMPSE = 900;

const [card, tools, counter] = [byId("puzzle"), byId("puzzle-tools"), byId("puzzle-number")];
const hasDice = byId("analysis").matches(".has-dice");
const whose = one("#whose-mistakes", HTMLSelectElement);

/**
 * @param {import("./work.js").Work} work
 * @param {(root: HTMLElement, table: Table) => Face} mount
 * @param {URLSearchParams} query Its `learn` may name a seat. `puzzle` and `solved` say how far the reader has got.
 */
export async function start(work, mount, query) {
  const table = query.get("table");
  // A table's game is as it was played, whichever line has been made the main one since.
  const last = table ? work.current : lastPlayable(endOfLine(work.tree.root));
  const back = table ? `/tables/${table}#review` : pathOf(work.id);
  if (!table) query.set("id", work.id);
  set(byId("analysis"), { "data-practice": "", "data-engine": false });
  const link = set(one(".bar .back", HTMLAnchorElement), { href: linkTo(back) });
  fill(one("span", HTMLElement, link), table ? t("Review") : t("Analysis board"));
  fill(one(".bar h1", HTMLElement), t("Learn from your mistakes"));
  for (const part of [card, tools, byId("practice-bar")]) part.hidden = false;

  const practice = new Practice(work, mount, last, query, back);
  const seat = ["0", "1"].indexOf(query.get("learn") ?? "");
  const count = (/** @type {string} */ name) => Math.max(0, Math.floor(Number(query.get(name)))) || 0;
  whose.addEventListener("change", () => practice.begin(whose.selectedIndex));
  await practice.begin(seat < 0 ? work.bottom : seat, count("puzzle"), count("solved"));
}

class Practice {
  /** @type {Puzzle[]} */
  #puzzles = [];
  /** The words on the buttons of the puzzle's position. @type {Record<string, string>} */
  #labels = {};
  #index = 0;
  #solved = 0;
  /** It counts the changes of scene, so that a late answer is dropped. */
  #scene = 0;

  /**
   * @param {import("./work.js").Work} work
   * @param {(root: HTMLElement, table: Table) => Face} mount
   * @param {Branch} last The game's last move.
   * @param {URLSearchParams} query
   * @param {string} back The path of the page that led here.
   */
  constructor(work, mount, last, query, back) {
    this.work = work;
    this.last = last;
    this.query = query;
    this.back = back;
    this.scratch = new Scratch(work.id, work.about);
    this.scratch.current = last;
    this.scratch.onTry = (tried) => this.#judge(tried);
    this.board = new Board(this.scratch, mount);
    this.board.letsDiceBeChosen = false;
    this.moves = new MoveTree(this.scratch, () => {});
  }

  /** @param {number} seat */
  async begin(seat, index = 0, solved = 0) {
    const { scratch, last } = this;
    const meter = html("progress", { max: 1, "aria-label": t("The computer is going through the game…") });
    const isOnShow = this.#tell("", t("The computer is going through the game…"), meter);
    [scratch.bottom, scratch.open, this.#solved] = [seat, undefined, solved];
    this.#keepPlace(index);
    fill(counter);
    scratch.goTo({ ...last, children: [] });
    try {
      const { state, letters } = await scratch.position(last);
      this.board.follow();
      this.moves.letters = letters;
      if (!whose.length)
        fill(
          whose,
          ...[0, 1].map((each) => html("option", {}, scratch.about.names[each] ?? state.names[each])),
        );
      whose.selectedIndex = scratch.bottom;
      while (isOnShow()) {
        const { progress, mistakes } = await call("find_mistakes", { ...scratch.place(last), seat });
        meter.value = progress;
        if (!mistakes || !isOnShow()) continue;
        const bySteps = pathTo(last).flatMap((branch) => branch.move.steps.map(() => branch));
        this.#puzzles = mistakes.map((mistake) => ({ ...mistake, played: bySteps[mistake.step] }));
        this.#set(index);
      }
    } catch (error) {
      if (!isOnShow()) return;
      this.#tell("wrong", reasonFor(error), "", this.#leaving(), [
        t("Try again"),
        () => this.begin(seat, index, solved),
      ]);
    }
  }

  /** @param {number} index */
  async #set(index) {
    this.#keepPlace(index);
    const before = this.#puzzles[index]?.played.parent;
    if (!before) return this.#end();
    fill(counter, t("{number} of {count}", { number: index + 1, count: this.#puzzles.length }));
    this.scratch.open = { ...before, children: [] };
    const isOnShow = this.#tell("", "", "");
    this.scratch.goTo(this.scratch.open);
    await this.board.follow();
    if (!isOnShow()) return;
    this.#labels = this.board.position?.state.labels ?? {};
    const move = this.#name(this.#puzzles[index].played);
    this.#ask("", t("{move} was played. Find a better move.", { move }), "");
  }

  /** @param {string} tone @param {string} headline @param {string} nudge */
  async #ask(tone, headline, nudge) {
    const { played } = this.#puzzles[this.#index];
    this.scratch.goTo(this.scratch.open);
    const isOnShow = this.#tell(
      tone,
      headline,
      nudge,
      [t("Show the answer"), () => this.#reveal()],
      [t("Skip"), () => this.#set(this.#index + 1)],
    );
    await this.board.follow();
    if (isOnShow()) this.board.pointOut(actionOf(played));
  }

  /** @param {Branch} tried */
  async #judge(tried) {
    const { played, better, nudge } = this.#puzzles[this.#index];
    const [action, move, open] = [actionOf(tried), this.#name(tried), this.scratch.open ?? tried];
    if (action === better) return this.#finish(t("Yes! {move} is the best.", { move }), true);
    const isOnShow = this.#tell("", t("Thinking…"), "");
    const glimpse = new Promise((resolve) => setTimeout(resolve, GLIMPSE));
    const isAsPlayed = action === actionOf(played);
    try {
      const verdict = isAsPlayed
        ? { is_good: false, nudge }
        : await verdictOn(this.scratch.place(open), action, better);
      if (verdict.is_good) {
        const { moves } = await call("try_moves", { ...this.scratch.place(open), actions: [better] });
        const best = this.#name({ move: moves[0], parent: open, children: [] });
        if (isOnShow()) this.#finish(t("Yes! {move} is about as good as {best}.", { move, best }), true);
        return;
      }
      await Promise.all([glimpse, this.board.follow()]);
      const headline = isAsPlayed
        ? t("{move} is the move from the game. Try another.", { move })
        : t("{move} is not good enough. Try again.", { move });
      if (isOnShow()) this.#ask("wrong", headline, verdict.nudge);
    } catch (error) {
      if (isOnShow()) this.#ask("wrong", reasonFor(error), "");
    }
  }

  async #reveal() {
    const isOnShow = this.#tell("", "", "");
    try {
      const best = await this.scratch.show(this.#puzzles[this.#index].better);
      if (best && isOnShow()) this.#finish(t("The best is {move}.", { move: this.#name(best) }), false);
    } catch (error) {
      if (isOnShow()) this.#ask("wrong", reasonFor(error), "");
    }
  }

  /** @param {string} headline @param {boolean} isSolved */
  #finish(headline, isSolved) {
    const { played, why } = this.#puzzles[this.#index];
    const analyse = () => {
      this.work.goTo(played.parent);
      go(pathOf(this.work.id));
    };
    this.#solved += Number(isSolved);
    this.#keepPlace(this.#index + 1);
    this.#tell(
      isSolved ? "right" : "",
      headline,
      `${this.#name(played)}? ${why}`,
      [t("Analyse"), analyse],
      [t("Go on"), () => this.#set(this.#index)],
    );
  }

  #end() {
    const [count, seat] = [this.#puzzles.length, this.scratch.bottom];
    this.scratch.open = undefined;
    this.scratch.goTo({ ...this.last, children: [] });
    fill(counter);
    this.#tell(
      "right",
      count ? t("That is all of them.") : t("The computer finds no mistake by this side."),
      count ? t("Solved: {solved} of {count}", { solved: Math.min(this.#solved, count), count }) : "",
      ...(count ? [/** @type {Tool} */ ([t("Again"), () => this.begin(seat)])] : []),
      [t("The other side"), () => this.begin(1 - seat)],
      this.#leaving(),
    );
  }

  /** @returns {Tool} */
  #leaving() {
    return [t("Done"), () => leaveFor(this.back)];
  }

  /** A reload goes on from there. @param {number} index */
  #keepPlace(index) {
    this.#index = index;
    for (const [name, value] of Object.entries({
      learn: this.scratch.bottom,
      puzzle: index,
      solved: this.#solved,
    }))
      this.query.set(name, String(value));
    setQuery(this.query);
  }

  /** A choice that is made with a button goes by that button's words. @param {Branch} branch */
  #name(branch) {
    const choice = this.#labels[actionOf(branch)];
    if (choice) return t("“{choice}”", { choice });
    // The number of a move would run into those of its points.
    return hasDice ? inOwnLetters(branch.move.written, this.moves.letters) : this.moves.nameOf(branch);
  }

  /**
   * Returns a function that tells whether this is still on show.
   * @param {string} tone @param {string} headline @param {Node | string} detail @param {Tool[]} offered
   */
  #tell(tone, headline, detail, ...offered) {
    const scene = ++this.#scene;
    const isOpen = this.scratch.current === this.scratch.open;
    set(card, { "data-tone": tone, "data-open": isOpen });
    fill(card, html("p", {}, html("b", {}, headline)), html("p", {}, detail));
    // While one of them is carried out, the focus waits here.
    const hadFocus = tools.contains(document.activeElement);
    const buttons = offered.map(([label, act], index) =>
      button({ class: !isOpen && index === offered.length - 1 ? "button primary" : "button" }, act, label),
    );
    fill(set(tools, { tabindex: -1 }), ...buttons);
    if (hadFocus || (!isOpen && buttons.length)) ((!isOpen && buttons.at(-1)) || tools).focus();
    return () => scene === this.#scene;
  }
}

/** @param {import("./engine.js").Place} place @param {string} action @param {string} better */
async function verdictOn(place, action, better) {
  const reports = await (await outsideEngine())?.weigh(place, [action, better]);
  return call("judge_move", { ...place, action, better, reports });
}

/** @param {Branch} branch @returns {string} */
function actionOf({ move }) {
  return move.steps[0].action;
}
