// At the end: which answer this was and the others, or an offer to see one, and the way to the next puzzle.

import { button, byId, fill } from "../../../lib/dom.js";
import { showError } from "../../../lib/errors.js";
import { nearest } from "../../../lib/geometry.js";
import { household, waitingAt } from "../../../lib/household.js";
import { NoAnswer } from "../../../lib/refusals.js";
import { goToGame, startGame } from "../../../lib/tables.js";
import { call, whenReachable } from "../../../lib/transport.js";
import { t } from "../../../lib/words.js";
import { thumbnail } from "./marks.js";
import { endsInSpace, isAmong } from "./places.js";

/** @typedef {import("./places.js").Ends} Ends */
/** @typedef {import("./places.js").Layout} Layout */
/** @typedef {import("./places.js").View} View */
/** @typedef {{complete: boolean, answers: {matches: Ends[], button: number[] | null}[], following: string[]}} Known */

// Distances that differ by less than this, in match lengths, are the same.
const ALIKE = 0.1;

/** Nobody asked for these, so a lost connection is waited out. @param {State} state @returns {Promise<Known>} */
async function answersTo(state) {
  const date = /** @type {string | undefined} */ (state.options.date);
  try {
    return /** @type {Known} */ (await call("get_puzzle_answers", { puzzle_id: state.game, date }));
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    await whenReachable();
    return answersTo(state);
  }
}

/** @param {State<View>} state @param {(layout: Layout) => void} show */
export async function showAnswers(state, show) {
  const solved = state.winners.length > 0;
  byId("answers").hidden = !solved;
  const offer = byId("show-answer");
  offer.hidden = true;
  const known = await answersTo(state).catch(() => undefined);
  byId("next-puzzle").hidden = !known?.following.length;
  if (!known) return; // The table itself tells of a lost connection.
  byId("next-puzzle").onclick = () => {
    const next = known.following.find((game) => !household().ticked.includes(game)) ?? known.following[0];
    const waiting = waitingAt().get(next);
    const going = waiting
      ? goToGame(waiting)
      : startGame({
          game: next,
          seats: ["human"],
          names: state.given_names,
          options: {},
          real_dice: false,
          hints: state.hints,
        });
    going.catch((error) => showError(byId("why"), error, () => fill(byId("why"), state.result?.why)));
  };
  if (solved) return listAnswers(state, known, show);
  offer.hidden = false;
  offer.onclick = () => {
    const answer = closest(known.answers, state.table.matches) ?? known.answers[0];
    show({ matches: rearranged(state.table.matches, answer.matches), button: answer.button });
    offer.hidden = true;
    byId("next-puzzle").focus();
  };
}

/** The answer that has most matches where these lie. @param {Known["answers"]} answers @param {(Ends | null)[]} lying */
function closest(answers, lying) {
  return nearest(answers, ({ matches }) => matches.filter((ends) => !isAmong(ends, lying)).length);
}

/** The distances between all the ends, which no shift, turn or mirroring changes. @param {(Ends | null)[]} matches */
function shapeOf(matches) {
  const ends = matches.flatMap((match) => (match ? endsInSpace(match) : []));
  return ends
    .flatMap((one, index) =>
      ends.slice(index + 1).map((other) => Math.hypot(...one.map((value, axis) => value - other[axis]))),
    )
    .sort((one, other) => one - other);
}

/** Which answer a figure is, wherever on the table it was built; or -1. @param {Known["answers"]} answers @param {(Ends | null)[]} lying */
function answerMadeBy(answers, lying) {
  const shape = shapeOf(lying);
  const alike = answers.filter(({ matches }) =>
    shapeOf(matches).every((length, index) => Math.abs(length - shape[index]) < ALIKE),
  );
  const own = closest(alike, lying);
  return own ? answers.indexOf(own) : -1;
}

/** @param {State<View>} state @param {Known} known @param {(layout: Layout) => void} show */
async function listAnswers({ game, table: view, mine }, { complete, answers }, show) {
  const own = answerMadeBy(answers, view.matches);
  // An answer is remembered by its matches, which stay the same if more answers are found one day.
  const answer = own < 0 ? null : String(answers[own].matches.toSorted());
  const noted = mine.length ? await call("note_answer", { puzzle: game, answer }).catch(() => {}) : undefined;
  const found = new Set([answer, ...(noted?.answers ?? [])]);
  const isFound = answers.map(({ matches }) => found.has(String(matches.toSorted())));

  const listed = own < 0 ? [{ ...view, matches: view.matches.flatMap((ends) => (ends ? [ends] : [])) }] : [];
  const buttons = [...listed, ...answers].map((answer, index) => {
    const ticked = listed.length ? !index : isFound[index];
    const label = t("Answer {number}", { number: index + 1 });
    return button(
      { class: ticked ? "found" : null, "aria-label": ticked ? `${label}, ${t("found")}` : label },
      () => show({ matches: rearranged(view.matches, answer.matches), button: answer.button }),
      thumbnail(answer.matches, (ends) => !isAmong(ends, view.start)),
    );
  });
  const tally = { found: isFound.filter(Boolean).length, all: answers.length };
  if (buttons.length === 1) fill(byId("tally-of-answers"), complete && t("That is the only answer."));
  else if (complete && own >= 0)
    fill(byId("tally-of-answers"), t("You found {found} of {all}. Tap an answer to see it.", tally));
  else fill(byId("tally-of-answers"), t("There is more than one way. Tap an answer to see it."));
  fill(byId("other-answers"), ...(buttons.length > 1 ? buttons : []));
}

/** The answer, with as many matches as possible left where they lie. @param {(Ends | null)[]} lying @param {Ends[]} answer */
function rearranged(lying, answer) {
  const empty = answer.filter((ends) => !isAmong(ends, lying));
  const moved = lying.map((ends) => (!ends || isAmong(ends, answer) ? ends : (empty.shift() ?? null)));
  return moved.map((ends) => ends ?? empty.shift() ?? null);
}
