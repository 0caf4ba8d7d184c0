// The end of a game: who won and why, and the score through the game.

import { confetti } from "../kit/confetti.js";
import { lineChart } from "../kit/line-chart.js";
import { byId, fill, set, svg } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { counted, t } from "../lib/words.js";
import { showDailyEnding } from "./daily-ending.js";
import { showPerfectPlay } from "./perfect-play.js";

// More names would fill the panel. The winners' chips are lit.
const MOST_WINNERS_NAMED = 2;

/** @param {State} state @param {(seat: number) => SVGElement} badge */
export function showEnding(state, badge) {
  const sharing = state.winners.length;
  fill(
    byId("headline"),
    sharing > MOST_WINNERS_NAMED
      ? counted("{n} player shares the win!", "{n} players share the win!", sharing)
      : state.result?.headline,
  );
  fill(byId("why"), state.result?.why);
  showPerfectPlay(state);
  showDailyEnding(state);
  // A mistyped last throw, or a lone player short of the aim, wants a move back rather than a new game.
  const mayRegret = state.real_dice || (state.names.length === 1 && !state.winners.length);
  byId("back-up").hidden = !(state.can_undo && mayRegret);
  // Scores that only ever change by the same step would make a straight line.
  const changes = state.history?.standings
    .slice(1)
    .map((scores, step) =>
      scores.map((score, seat) => score - (state.history?.standings[step][seat] ?? 0)).join(),
    );
  const worthAChart = new Set(changes).size > 1;
  byId("chart").hidden = !worthAChart;
  if (state.history && worthAChart) fill(byId("chart"), chart(state.history, state.names, badge));
}

/** @param {NonNullable<State["history"]>} history @param {string[]} names @param {(seat: number) => SVGElement} badge */
function chart({ standings, measure }, names, badge) {
  const last = standings[standings.length - 1];
  const summary = names.map((name, seat) => `${name} ${last[seat]}`).join(", ");
  const { element, y, addLine } = lineChart({
    title: t("{measure}, through the game", { measure }),
    label: `${measure}: ${summary}`,
    lastStep: standings.length - 1,
    range: [Math.min(...standings.flat()), Math.max(...standings.flat())],
    written: String,
  });
  for (const [seat, score] of last.entries()) {
    addLine(
      badge(seat),
      standings.map((scores, step) => [step, scores[seat]]),
    );
    // Level players' badges stand side by side.
    const level = last.slice(0, seat).filter((other) => Math.abs(y(other) - y(score)) < 15).length;
    const mark = set(badge(seat), { x: -8 - 15 * level, y: -8, width: 16, height: 16 });
    element.append(svg("svg", { x: "100%", y: `${y(score)}%` }, mark));
  }
  return element;
}

/** For a win by somebody at this screen. @param {State} state */
export function celebrate(state) {
  if (!state.winners.some((seat) => state.mine.includes(seat))) return;
  sound("win");
  confetti();
}
