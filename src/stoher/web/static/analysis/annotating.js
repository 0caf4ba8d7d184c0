// The dialog of one move: its comment, its marks, and what becomes of its variation.

import { button, byId, fill, html, keepingFocus, one } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { MARKS, signOf, withMarkSwitched, withWords, wordsIn } from "./notes.js";
import { say } from "./status.js";
import { makeMain, promote, remove, startOfVariation } from "./tree.js";

const dialog = one("#annotating", HTMLDialogElement);
const comment = one("#comment", HTMLTextAreaElement);

/** @type {Record<string, string>} */
const MEANINGS = {
  $3: t("brilliant move"),
  $1: t("good move"),
  $5: t("interesting move"),
  $6: t("dubious move"),
  $2: t("mistake"),
  $4: t("blunder"),
  $18: t("White is winning"),
  $16: t("White is better"),
  $14: t("White is slightly better"),
  $10: t("the position is equal"),
  $13: t("the position is unclear"),
  $15: t("Black is slightly better"),
  $17: t("Black is better"),
  $19: t("Black is winning"),
};

/** @param {import("./work.js").Work} work @param {import("./move-tree.js").MoveTree} moves @param {import("./board.js").Board} board */
export function annotate(work, moves, board) {
  const branch = work.current;
  const { move, parent } = branch;
  const variation = startOfVariation(branch);
  const canLead = Boolean(variation && move.steps.length);
  const { comments = [], preface = [] } = move;

  function drawMarks() {
    const choice = (/** @type {string} */ mark) => {
      const attributes = {
        class: "button",
        "data-key": mark,
        title: MEANINGS[mark],
        "aria-label": MEANINGS[mark],
      };
      const press = () => {
        move.marks = withMarkSwitched(move.marks ?? [], mark);
        work.edited();
        keepingFocus(drawMarks);
      };
      return button(
        { ...attributes, "aria-pressed": move.marks?.includes(mark) ?? false },
        press,
        signOf(mark),
      );
    };
    fill(byId("marks"), ...MARKS.map((kind) => html("div", {}, ...kind.map(choice)))).hidden = !parent;
  }

  /** @param {string} id @param {boolean} isOffered @param {() => void} change */
  function offer(id, isOffered, change) {
    byId(id).hidden = !isOffered;
    byId(id).onclick = () => {
      dialog.close();
      change();
      work.edited();
    };
  }

  fill(byId("annotating-title"), parent ? moves.nameOf(branch) : t("Before the first move"));
  comment.value = wordsIn([...preface, ...comments]);
  // Each letter is kept at once, so that there is nothing to confirm or to lose.
  comment.oninput = () => {
    move.comments = withWords([...preface, ...comments], comment.value);
    delete move.preface;
    work.edited();
  };
  drawMarks();
  offer("promote", canLead && Boolean(variation?.parent && startOfVariation(variation.parent)), () =>
    promote(branch),
  );
  offer("make-main", canLead, () => makeMain(branch));
  offer("delete", Boolean(parent), () => deleteFromHere(work, board));
  dialog.showModal();
  // On a phone, the keyboard would cover the marks.
  if (matchMedia("(pointer: fine)").matches) comment.focus();
}

/** It can be undone until the next move. @param {import("./work.js").Work} work @param {import("./board.js").Board} board */
async function deleteFromHere(work, board) {
  const branch = work.current;
  const putBack = remove(branch);
  const undo = () => {
    putBack();
    work.edited();
    work.goTo(branch);
  };
  work.goTo(branch.parent);
  await board.follow();
  say(t("The moves are deleted."), "", button({ class: "button" }, undo, t("Undo")));
}
