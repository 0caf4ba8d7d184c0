// Opening a file from "Save everything": it says what the file holds, and adds that only when asked to.

import { byId, fill, html, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { refreshHousehold, showHousehold } from "../lib/household.js";
import { call } from "../lib/transport.js";
import { counted, inAList, t } from "../lib/words.js";
import { inMemory } from "./reading.js";

const dialog = one("#merging", HTMLDialogElement);
const [merge, close, refusal] = ["merge", "merging-close", "merging-refusal"].map(byId);

/** So that a slow answer about one file is not shown for the next. @type {File | undefined} */
let newest;

/** @param {File} file */
export async function offerMerging(file) {
  newest = file;
  fill(byId("merging-holds"));
  say(t("Reading…"));
  if (!dialog.open) dialog.showModal();
  try {
    const content = await inMemory(file, byId("merging-form"));
    const found = await call("merge_household", { content, only_look: true });
    if (file !== newest) return;
    fill(byId("merging-holds"), ...contents(found).map((line) => html("li", {}, line)));
    if (!found.changes_anything) return say(t("All of that is here already, so the file changes nothing."));
    say(
      news(found),
      t("It joins what is here. Where the two differ, the later change holds, even a removal."),
    );
    merge.hidden = false;
    merge.onclick = () => add(file, content);
    fill(close, t("Cancel"));
  } catch (error) {
    if (file === newest) refuse(error);
  }
}

/** @param {File} file @param {File} content */
async function add(file, content) {
  say(t("Adding…"));
  close.focus();
  try {
    await call("merge_household", { content });
    await refreshHousehold();
    showHousehold();
    if (file === newest) say(t("Done. Everything in the file is now here too."));
  } catch (error) {
    if (file !== newest) return;
    refuse(error);
    merge.hidden = false; // A merge can safely be tried again.
  }
}

/** @param {App.Merged} found */
function contents({ people, finished, unfinished }) {
  return [
    inAList(people) || t("Nobody has a name"),
    counted("{n} finished game", "{n} finished games", finished),
    ...(unfinished ? [counted("{n} unfinished game", "{n} unfinished games", unfinished)] : []),
  ];
}

/** @param {App.Merged} found */
function news({ new_people, new_games }) {
  const parts = [
    ...(new_people ? [counted("{n} person", "{n} people", new_people)] : []),
    ...(new_games ? [counted("{n} game", "{n} games", new_games)] : []),
  ];
  return parts.length
    ? t("New here: {what}.", { what: inAList(parts) })
    : t("It brings no new people or games, only other changes, such as a name, a colour or a removal.");
}

/** @param {string[]} lines */
function say(...lines) {
  fill(byId("merging-state"), ...lines.map((line) => html("p", {}, line)));
  fill(refusal);
  fill(close, t("Close"));
  merge.hidden = true;
}

/** @param {unknown} error */
function refuse(error) {
  say();
  showError(refusal, error);
}
