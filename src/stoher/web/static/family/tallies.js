// How each pair stands: "Babička 7 : 5 Táta".

import { painted } from "../kit/people.js";
import { byId, fill, html, one } from "../lib/dom.js";

const AT_FIRST = 5;

const list = one("#tallies ul", HTMLElement);
const more = byId("all-tallies");
let showsAll = false;

/** @param {App.Tally[]} tallies The pair that has played most comes first. */
export function showTallies(tallies) {
  const shown = showsAll ? tallies : tallies.slice(0, AT_FIRST);
  fill(list, ...shown.map(row));
  byId("tallies").hidden = !tallies.length;
  more.hidden = shown.length === tallies.length;
  more.onclick = () => {
    showsAll = true;
    showTallies(tallies);
    list.focus({ preventScroll: true });
  };
}

/** @param {App.Tally} tally */
function row({ people, wins }) {
  const shares = people.map(({ colour }, side) => {
    const share = painted(html("i"), colour);
    share.style.flexGrow = String(wins[side]);
    return wins[side] > 0 && share;
  });
  return html(
    "li",
    {},
    html("span", {}, people[0].name),
    html("b", {}, ` ${wins[0]}\u00a0:\u00a0${wins[1]} `),
    html("span", {}, people[1].name),
    html("span", { class: "shares" }, ...shares),
  );
}
