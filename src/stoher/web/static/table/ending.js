// The end of a game: who won and why, and the score through the game.

import { confetti } from "../kit/confetti.js";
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
  const { width, height, left, right, top, bottom } = CHART;
  const [least, most] = [Math.min(...standings.flat()), Math.max(...standings.flat())];
  const x = (/** @type {number} */ step) => left + ((width - left - right) * step) / (standings.length - 1);
  const y = (/** @type {number} */ value) =>
    height - bottom - ((height - top - bottom) * (value - least)) / (most - least || 1);
  const last = standings[standings.length - 1];
  const summary = names.map((name, seat) => `${name} ${last[seat]}`).join(", ");
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${measure}: ${summary}` },
    svg("path", {
      class: "axis",
      d: `M${left} ${y(most)}H${width - right}M${left} ${y(least)}H${width - right}`,
    }),
    svg("text", { x: left, y: 11 }, t("{measure}, through the game", { measure })),
    ...[least, most].map((value) =>
      svg("text", { x: left - 4, y: y(value) + 4, "text-anchor": "end" }, value),
    ),
    ...names
      .flatMap((_, seat) => {
        const sign = badge(seat);
        const points = standings.map((scores, step) => [x(step), y(scores[seat])]).join(" ");
        // Level players' badges stand side by side.
        const level = last.slice(0, seat).filter((other) => Math.abs(y(other) - y(last[seat])) < 9).length;
        return [
          svg("polyline", { "data-seat": sign.dataset.seat, "data-side": sign.dataset.side, points }),
          set(sign, { x: width - right - 8 - 15 * level, y: y(last[seat]) - 8, width: 16, height: 16 }),
        ];
      })
      .sort((one, other) => Number(one instanceof SVGSVGElement) - Number(other instanceof SVGSVGElement)),
  );
}

/** For a win by somebody at this screen. @param {State} state */
export function celebrate(state) {
  if (!state.winners.some((seat) => state.mine.includes(seat))) return;
  sound("win");
  confetti();
}
