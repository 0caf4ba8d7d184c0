// The list of this game's analyses that the browser has kept.

import { button, byId, fill, html, icon } from "../lib/dom.js";
import { linkTo } from "../lib/navigation.js";
import { counted, dateInWords, t } from "../lib/words.js";
import { forgetAnalysis, keptAnalyses } from "./keeping.js";
import { titleOf } from "./move-tree.js";
import { facts, pathOf } from "./work.js";

/** @param {string} openId The one on the board. */
export function showEarlier(openId) {
  const kept = keptAnalyses().filter(({ id, analysis }) => analysis.game === facts.game && id !== openId);
  fill(byId("earlier-list"), ...kept.map(row), !kept.length && html("li", {}, t("There is no other yet.")));
}

/** @param {ReturnType<typeof keptAnalyses>[number]} kept */
function row({ id, analysis, time }) {
  const { players, occasion } = titleOf(analysis);
  const title =
    players || occasion || (analysis.options.position ? t("From a set position") : t("From the start"));
  const length = counted("{n} move", "{n} moves", analysis.moves.length - 1);
  const when = dateInWords(time, { dateStyle: "medium", timeStyle: "short" });
  const link = html("a", { href: linkTo(pathOf(id)) }, title, html("small", {}, `${when} · ${length}`));
  const forget = () => {
    forgetAnalysis(id);
    item.remove();
  };
  const ask = () => {
    const sure = button({ class: "button" }, forget, t("Delete"));
    fill(item, link, sure);
    sure.focus();
  };
  const item = html(
    "li",
    {},
    link,
    button({ class: "button quiet", "aria-label": `${t("Delete")}: ${title}` }, ask, icon("bin")),
  );
  return item;
}
