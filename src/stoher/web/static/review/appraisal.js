// Skill and luck in a game's own measures: a column for each player, and every error.

import { who } from "../kit/badge.js";
import { button, byId, fill, html } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @param {App.Appraisal | null} appraisal
 * @param {string[]} names
 * @param {(seat: number) => SVGElement} badge
 * @param {(step: number) => void} goTo
 */
export function showAppraisal(appraisal, names, badge, goTo) {
  const place = byId("appraisal");
  if (!appraisal?.figures.length)
    return void fill(
      place,
      appraisal && html("progress", { value: appraisal.progress, "aria-labelledby": "luck-verdict" }),
    );
  const { figures, definitions, slips } = appraisal;
  const heads = names.map((name, seat) => html("th", { scope: "col" }, who(badge(seat), name)));
  const rows = figures.map(({ label, values, is_main }) =>
    html(
      "tr",
      { class: is_main ? "main" : null },
      html("th", { scope: "row" }, label),
      ...values.map((value) => html("td", {}, value)),
    ),
  );
  const errors = slips.map(({ step, seat, played, cost, is_grave }) =>
    button(
      { class: is_grave ? "grave" : null },
      () => goTo(step),
      html("span", { class: "unseen" }, names[seat]),
      who(badge(seat), `${played}${is_grave ? " ??" : " ?"}`),
      html("span", {}, cost),
    ),
  );
  /** @param {string} title @param {HTMLElement[]} parts */
  const folded = (title, parts) =>
    parts.length > 0 && html("details", {}, html("summary", {}, title), ...parts);
  fill(
    place,
    html("table", {}, html("thead", {}, html("tr", {}, html("td"), ...heads)), html("tbody", {}, ...rows)),
    folded(t("Every error"), errors),
    folded(
      t("What the figures mean"),
      definitions.map((text) => html("p", {}, text)),
    ),
  );
}
