// In a game with dice, a table of the mover's choices takes the place of the best lines.

import { button, byId, fill, html, keepingFocus, set } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {import("./tree.js").Branch} Branch */

/** Below these, only a choice that was made is listed. */
const MOST_ROWS = 20;

/** @param {Intl.NumberFormatOptions} options @param {number} digits */
function writer(options, digits) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const { format } = new Intl.NumberFormat(document.documentElement.lang, { ...options, ...places });
  return (/** @type {number} */ number) => format(number).replace("-", "−");
}
const [equity, percent] = [writer({ signDisplay: "exceptZero" }, 3), writer({}, 1)];

export class RankingTable {
  #place = byId("ranking");
  /** @type {Branch | undefined} */
  #shown;

  /** @param {import("./work.js").Work} work @param {import("./board.js").Board} board */
  constructor(work, board) {
    this.work = work;
    this.board = board;
  }

  /** @param {App.Ranking | undefined} ranking @param {{branch: Branch, position: App.Position}} [subject] */
  show(ranking, subject) {
    this.#place.hidden = !ranking;
    if (!ranking || !subject) return;
    const { branch, position } = subject;
    const { candidates, rates, seat, verdict } = ranking;
    const heads = [
      html("th", { scope: "col" }, position.state.names[seat]),
      ...[[t("Equity")], [t("Diff."), t("The difference from the right choice")], ...rates].map(
        ([short, title]) => html("th", { scope: "col", title, "aria-label": title }, short),
      ),
    ];
    const rows = candidates.flatMap((candidate, index) => {
      const made = madeAfter(branch, candidate.actions);
      return index < MOST_ROWS || made ? [this.#row(candidate, branch, made)] : [];
    });
    // The verdict has the room of the rates that the later rows lack.
    const beside = html("td", { class: "verdict", colspan: rates.length, rowspan: 2 }, verdict);
    if (verdict && rows.length > 1) rows[1].append(beside);
    else if (verdict) rows.push(html("tr", {}, set(beside, { colspan: heads.length, rowspan: null })));
    const table = html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows));
    keepingFocus(() => fill(this.#place, table));
    if (branch !== this.#shown) this.#place.scrollTop = 0;
    this.#shown = branch;
  }

  /** @param {App.Candidate} candidate @param {Branch} from @param {Branch | undefined} made */
  #row({ actions, label, equity: worth, difference, rates, is_right, is_rough }, from, made) {
    const mark = made && html("span", { class: "unseen" }, `: ${t("As played")}`);
    const name = actions.length
      ? button({ "data-key": `candidate ${actions}` }, () => {}, label, mark)
      : label;
    const row = html(
      "tr",
      { class: [is_right && "right", is_rough && "rough", made && "made"].filter(Boolean).join(" ") },
      html("th", { scope: "row", title: made && t("As played") }, name),
      html("td", { title: is_rough ? t("Without the look-ahead") : null }, equity(worth)),
      html("td", {}, is_right ? "" : equity(difference)),
      ...rates.map((rate) => html("td", {}, percent(100 * rate))),
    );
    row.addEventListener("click", ({ target }) => {
      const isOnVerdict = target instanceof Element && target.matches(".verdict");
      if (isOnVerdict || !actions.length || from !== this.work.current) return;
      if (made) this.work.goTo(made);
      else this.board.play(actions);
    });
    return row;
  }
}

/** Where these actions lead, if the main line goes on with them. @param {Branch} branch @param {string[]} actions */
function madeAfter(branch, actions) {
  let at = branch;
  for (const action of actions) {
    [at] = at.children;
    if (at?.move.steps[0]?.action !== action) return undefined;
  }
  return at === branch ? undefined : at;
}
