// Word from another screen: a request that wants an answer, its refusal, or a rematch.

import { announce } from "../lib/announcer.js";
import { button, byId, fill, html } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";

const notice = byId("notice");
let shown = "";
let dismissed = "";

/** @param {State} state */
export function wantsMyAnswer({ proposal, mine }) {
  return proposal?.declined_by === null && mine.some((seat) => !proposal.agreed.includes(seat));
}

/** @param {State} state @param {(agree: boolean) => void} answer */
export function showNotice(state, answer) {
  const text = wording(state);
  const key = text && JSON.stringify([text, state.seq, state.proposal?.matter, wantsMyAnswer(state)]);
  notice.hidden = !text || key === dismissed;
  if (key === shown) return;
  shown = key;
  const dismiss = () => {
    dismissed = key;
    notice.hidden = true;
  };
  const { proposal } = state;
  if (proposal && wantsMyAnswer(state)) {
    sound("gain");
    const yes = button({ class: "button primary" }, () => answer(true), t("Yes"));
    fill(
      notice,
      html("p", {}, text),
      button({ class: "button" }, () => answer(false), t("No")),
      yes,
    );
  } else if (proposal?.declined_by === null && state.mine.includes(proposal.by)) {
    fill(
      notice,
      html("p", {}, text),
      button({ class: "button" }, () => answer(false), t("Never mind")),
    );
  } else {
    fill(notice, html("p", {}, text), button({ class: "button" }, dismiss, t("Close")));
  }
  if (text) announce(text);
}

/** @param {State} state */
function wording(state) {
  const { proposal, names, mine } = state;
  if (!proposal || (state.rematch && proposal.declined_by !== null))
    return state.rematch && state.shared && state.over
      ? t("A rematch is waiting. Tap Again to go to it.")
      : "";
  if (proposal.declined_by !== null)
    return mine.includes(proposal.declined_by)
      ? ""
      : t("{name} says no.", { name: names[proposal.declined_by] });
  if (mine.length && !wantsMyAnswer(state)) return t("Waiting for an answer…");
  const name = names[proposal.by];
  return proposal.matter === "undo"
    ? t("{name} would like to take back a move.", { name })
    : t("{name} offers a draw.", { name });
}
