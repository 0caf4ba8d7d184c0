// Fetching the figures of the game that the address names.

import { byId, fill, html, one } from "../lib/dom.js";
import { here } from "../lib/navigation.js";
import { language, t } from "../lib/words.js";

export const gameId = here().searchParams.get("game") ?? "";

/** If they cannot be had, the page says so. @returns {Promise<Lab.Figures | undefined>} */
export async function loadFigures() {
  const folder = one("[data-figures]", HTMLElement).dataset.figures;
  const address = new URL(`${folder}/${encodeURIComponent(gameId)}.${language}.js`, document.baseURI).href;
  try {
    const { default: figures } = await import(address);
    byId("waiting").hidden = true;
    document.title = `${figures.name} · ${document.title}`;
    return figures;
  } catch {
    fill(byId("waiting"), html("span", { class: "refusal" }, t("This lab could not be opened.")));
  }
}

/** The question that a child can answer on paper, best of all with a table of 6 by 6. @param {Lab.Figures} lab */
export function questionForPaper({ questions }) {
  return [2, 3, 1].flatMap((count) => questions.filter(({ dice }) => dice === count)).at(0);
}
