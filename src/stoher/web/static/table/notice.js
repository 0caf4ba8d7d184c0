// A notice from another device: a request that wants an answer, its refusal, or a rematch.

import { announce } from "../lib/announcer.js";
import { button, byId, fill, html } from "../lib/dom.js";
import { isRepeat, tableChanged } from "../lib/double-tap.js";
import { recall, recallTable, remember } from "../lib/memory.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { declining } from "./presence.js";

/**
 * @typedef {object} Replies
 * @property {(agree: boolean) => void} answer
 * @property {() => void} playAgain
 * @property {() => Promise<unknown>} declineRematch Resolves to the error, if there is one.
 */

/** @typedef {{text: string, about: unknown, buttons: [label: string, run: () => void][]}} Notice */

const notice = byId("notice");
let shown = "";
let dismissed = "";

/** @param {State} state */
export function wantsMyAnswer({ proposal, mine }) {
  return proposal?.declined_by === null && mine.some((seat) => !proposal.agreed.includes(seat));
}

/** @param {State} state @param {Replies} replies */
export function showNotice(state, replies) {
  const candidates = [request(state, replies), rematch(state, replies), refusal(state), declined(state)];
  const news = candidates.find((each) => each && keyOf(each) !== dismissed);
  const key = news ? keyOf(news) : "";
  notice.hidden = !news;
  if (key === shown) return;
  shown = key;
  tableChanged();
  if (!news) return;
  const buttons = news.buttons.map(([label, run], index) =>
    button({ class: index ? "button primary" : "button" }, () => isRepeat() || run(), label),
  );
  fill(notice, html("p", {}, news.text), ...buttons);
  if (buttons.length > 1) sound("gain");
  announce(news.text);
}

/** @param {Notice} news */
function keyOf({ text, about }) {
  return JSON.stringify([text, about]);
}

function dismiss() {
  dismissed = shown;
  notice.hidden = true;
}

/** @param {string} text @param {unknown} about @returns {Notice} */
function told(text, about) {
  return { text, about, buttons: [[t("Close"), dismiss]] };
}

/** @param {string} text @param {unknown} about @param {() => void} no @param {() => void} yes @returns {Notice} */
function asked(text, about, no, yes) {
  return {
    text,
    about,
    buttons: [
      [t("No"), no],
      [t("Yes"), yes],
    ],
  };
}

/** @param {State} state @param {Replies} replies @returns {Notice | undefined} */
function request(state, { answer }) {
  const { proposal, names, mine, seq } = state;
  if (proposal?.declined_by !== null) return;
  const about = [seq, proposal.matter, proposal.size];
  const [no, yes] = [() => answer(false), () => answer(true)];
  const name = names[proposal.by];
  const undo = state.correcting
    ? t("{name} would like to correct a throw.", { name })
    : t("{name} would like to take back a move.", { name });
  const concede = t("{name} offers to give up this game. {worth}.", {
    name,
    worth: state.concessions[proposal.size ?? ""],
  });
  const text = { undo, concede, draw: t("{name} offers a draw.", { name }) }[proposal.matter];
  if (wantsMyAnswer(state)) return asked(text, about, no, yes);
  if (!mine.length) return told(text, about);
  const waiting = told(t("Waiting for an answer…"), [...about, proposal.by]);
  return mine.includes(proposal.by) ? { ...waiting, buttons: [[t("Never mind"), no]] } : waiting;
}

/** @param {State} state */
function refusal({ proposal, names, mine, seq }) {
  if (!proposal || proposal.declined_by === null || mine.includes(proposal.declined_by)) return;
  return told(t("{name} says no.", { name: names[proposal.declined_by] }), [
    seq,
    proposal.matter,
    proposal.size,
  ]);
}

/** Whoever has been to the next table, or has declined it, is not asked. @param {State} state @param {Replies} replies */
function rematch({ rematch: next, shared, over, mine }, { playAgain, declineRematch }) {
  if (!next || !shared || !over || recallTable(next) || recall("declined-rematch", "") === next) return;
  if (!mine.length) return told(t("A rematch is waiting. Tap Again to go to it."), next);
  const decline = async () => {
    if (await declineRematch()) return;
    remember("declined-rematch", next);
    dismiss();
  };
  return asked(t("A rematch is waiting. Will you play?"), next, decline, playAgain);
}

/** At the rematch itself, until something is done about those seats. @param {State} state */
function declined(state) {
  const seats = state.declined.filter((seat) => !state.away.includes(seat));
  return seats.length && !state.over ? told(declining(seats, state), seats) : undefined;
}
