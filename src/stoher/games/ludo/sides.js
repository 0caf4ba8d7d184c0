// Who is whose partner, and who has which place: among the players, and on the board.

import { badge } from "../../kit/badge.js";
import { ring } from "../../kit/board.js";
import { html, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {{teams: number[][], ranking: number[][]}} Sides */

/** Before each player's score goes their place, or until they have one, their partner's badge. @param {State<Sides>} state @param {Table} table */
export function markPlayers({ names, table: { teams, ranking } }, table) {
  for (const seat of names.keys()) {
    const score = table.seat(seat).querySelector(".score");
    score?.querySelector(".ludo-side")?.remove();
    const place = 1 + ranking.findIndex((side) => side.includes(seat));
    const partner = teams.find((side) => side.includes(seat))?.find((other) => other !== seat);
    if (place) score?.prepend(mark(t("Place {number}", { number: place }), medal(place)));
    else if (partner !== undefined)
      score?.prepend(mark(t("Partner: {name}", { name: names[partner] }), "+", badge(partner)));
  }
}

/** @param {string} label @param {(string | Element)[]} children */
function mark(label, ...children) {
  return html("span", { class: "ludo-side", role: "img", title: label, "aria-label": label }, ...children);
}

/** @param {number} place @param {Record<string, number>} where */
function medal(place, where = {}) {
  return svg(
    "svg",
    { class: "ludo-medal", viewBox: "-15 -15 30 30", "data-place": place, ...where },
    ring([0, 0], 14, "coin"),
    svg("text", {}, place),
  );
}

/** A medal lies in the yard of each who has a place. @param {Sides} view @param {import("./boards.js").LudoBoard} track */
export function medals({ ranking }, track) {
  return ranking.flatMap((side, index) =>
    side.map((seat) => {
      const [x, y] = track.middleOfYard(seat);
      const coin = medal(index + 1, { x: x - 32, y: y - 32, width: 64, height: 64 });
      return svg("g", { "data-seat": seat }, ring([x, y], 44, "own"), coin);
    }),
  );
}
