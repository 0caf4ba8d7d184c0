// The end of a game: who won and why, and the score through the game.

import { confetti } from "../kit/confetti.js";
import { colourOf, lineChart } from "../kit/line-chart.js";
import { byId, fill, set, svg } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";

const CHART = { width: 340, height: 110, left: 30, right: 14, top: 18, bottom: 10 };

/** @param {State} state @param {(seat: number) => SVGElement} badge */
export function showEnding(state, badge) {
  fill(byId("headline"), state.result?.headline);
  fill(byId("why"), state.result?.why);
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
  const levels = [Math.min(...standings.flat()), Math.max(...standings.flat())];
  const { x, y, axes } = lineChart(CHART, standings.length - 1, levels);
  const last = standings[standings.length - 1];
  const summary = names.map((name, seat) => `${name} ${last[seat]}`).join(", ");
  const element = axes(t("{measure}, through the game", { measure }), `${measure}: ${summary}`, String);
  const lines = names.map((_, seat) => {
    const points = standings.map((scores, step) => [x(step), y(scores[seat])]).join(" ");
    return svg("polyline", { ...colourOf(badge(seat)), points });
  });
  const badges = last.map((score, seat) => {
    // Level players' badges stand side by side.
    const level = last.slice(0, seat).filter((other) => Math.abs(y(other) - y(score)) < 9).length;
    return set(badge(seat), {
      x: x(standings.length - 1) - 8 - 15 * level,
      y: y(score) - 8,
      width: 16,
      height: 16,
    });
  });
  element.append(...lines, ...badges);
  return element;
}

/** For a win by somebody at this screen. @param {State} state */
export function celebrate(state) {
  if (!state.winners.some((seat) => state.mine.includes(seat))) return;
  sound("win");
  confetti();
}
