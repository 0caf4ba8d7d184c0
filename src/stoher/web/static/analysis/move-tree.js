// The list of moves, with comments and variations. Any move in it can be chosen.

import { byId, fill, html, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { clockIn, inOwnLetters, numberOf, signsOf, turnAfter, wordsIn } from "./notes.js";
import { pathTo } from "./tree.js";

/** @typedef {import("./tree.js").Branch} Branch */
/** @typedef {import("./notes.js").Turn} Turn */

const list = byId("moves");

export class MoveTree {
  /** @type {Record<string, string>} */
  letters = {};
  /** @type {Map<Branch, HTMLElement>} */
  #buttons = new Map();
  /** @type {WeakMap<Element, Branch>} */
  #branches = new WeakMap();

  /** @param {import("./work.js").Work} work @param {() => void} annotate Opens the notes of the current move. */
  constructor(work, annotate) {
    this.work = work;
    work.addEventListener("edited", () => this.draw());
    work.addEventListener("moved", () => this.#markCurrent());
    list.addEventListener("click", (event) => work.goTo(this.#branchAt(event)));
    for (const kind of ["contextmenu", "dblclick"])
      list.addEventListener(kind, (event) => {
        if (!this.#branchAt(event)) return;
        event.preventDefault();
        work.goTo(this.#branchAt(event));
        annotate();
      });
  }

  draw() {
    const { about, tree } = this.work;
    const hadFocus = list.contains(document.activeElement);
    const [first] = tree.root.children;
    this.#buttons.clear();
    fill(
      list,
      this.#heading(),
      comment(tree.root.move.comments),
      first
        ? this.#line(first, this.turnAt(tree.root))
        : html("p", { class: "note" }, t("Move either side.")),
    );
    if (about.result && this.#mainLineHasItsEnd())
      list.append(html("p", { class: "result" }, about.result.replaceAll("1/2", "½").replace("-", "–")));
    this.#markCurrent(hadFocus);
  }

  /** Such as "12… Nf6". @param {Branch} branch */
  nameOf(branch) {
    const turn = this.turnAt(branch);
    return `${numberOf(turn, turn, true)} ${inOwnLetters(branch.move.written, this.letters)}`;
  }

  /** @param {Branch} branch */
  turnAt(branch) {
    const start = { seat: -1, ply: this.work.about.first_ply - 1 };
    return pathTo(branch).reduce((turn, { move }) => turnAfter(turn, move), start);
  }

  #mainLineHasItsEnd() {
    let branch = this.work.tree.root;
    while (branch && !branch.move.is_end) [branch] = branch.children;
    return Boolean(branch);
  }

  #heading() {
    const { players, occasion } = titleOf(this.work.about);
    return (players || occasion) && html("h2", {}, players, html("small", {}, occasion));
  }

  /** @param {Branch} first @param {Turn} start The turn before it. @returns {HTMLElement} */
  #line(first, start) {
    const line = html("div", { class: "line" });
    let [before, isInterrupted] = [start, true];
    for (let branch = first; branch; [branch] = branch.children) {
      const { move, parent } = branch;
      const turn = turnAfter(before, move);
      const heading = move.game && html("h2", {}, t("Game {number}", { number: move.game }));
      const preface = comment(move.preface);
      const number = numberOf(before, turn, isInterrupted || Boolean(heading || preface));
      const alternatives = parent?.children[0] === branch ? parent.children.slice(1) : [];
      const following = [comment(move.comments), ...alternatives.map((other) => this.#line(other, before))];
      const button = set(this.#button(branch, number), {
        "data-begins-turn": turn.ply !== before.ply || null,
      });
      const rowEnd = number && !isInterrupted && !heading && html("br");
      for (const part of [heading, rowEnd, preface, button, ...following]) if (part) line.append(part);
      [before, isInterrupted] = [turn, following.some(Boolean)];
    }
    return line;
  }

  /** @param {Branch} branch @param {string} number */
  #button(branch, number) {
    const { written, marks = [], comments = [], steps } = branch.move;
    const clock = clockIn(comments);
    const button = html(
      "button",
      { tabindex: -1, class: steps.length ? null : "unplayable", "data-mark": marks[0] },
      number && html("i", {}, number),
      inOwnLetters(written, this.letters) + signsOf(marks),
      clock && html("small", {}, clock),
    );
    this.#buttons.set(branch, button);
    this.#branches.set(button, branch);
    return button;
  }

  /** @param {Event} event */
  #branchAt({ target }) {
    const button = target instanceof Element && target.closest("button");
    return button ? this.#branches.get(button) : undefined;
  }

  /** The list is one stop for Tab. It scrolls by itself, since `scrollIntoView` would move the page too. */
  #markCurrent(hasFocus = list.contains(document.activeElement)) {
    const current = this.#buttons.get(this.work.current);
    const stop = current ?? this.#buttons.get(this.work.tree.root.children[0]);
    for (const button of list.querySelectorAll('[tabindex="0"]'))
      set(button, { tabindex: -1, "aria-current": null });
    if (stop) set(stop, { tabindex: 0, "aria-current": current && "step" });
    if (hasFocus) stop?.focus({ preventScroll: true });
    list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 3 : 0;
  }
}

/** @param {string[]} [comments] */
function comment(comments = []) {
  const words = wordsIn(comments);
  return words && html("span", { class: "comment" }, words);
}

/** @param {App.Analysis} analysis */
export function titleOf({ names, tags }) {
  const known = [tags.Event, tags.Date?.replaceAll(".??", "")].filter((part) => /[^?.\s-]/.test(part ?? ""));
  return {
    players: names.some(Boolean) ? names.map((name) => name ?? "?").join(" – ") : "",
    occasion: known.join(", "),
  };
}
