// Saving a game: its record, or a file for other programs.

import { all, byId, fill, html, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";

/** @param {import("../lib/tables.js").TableClient} client */
export function offerSaving(client) {
  for (const position of all("#saving [data-position]", HTMLTextAreaElement)) {
    one('[data-opens="saving"]', HTMLElement).addEventListener("click", () => {
      position.value = "";
      showingErrors(async () => {
        position.value = (await client.call("get_record", { format: position.dataset.position })).text;
      });
    });
    position.addEventListener("focus", () => position.select());
  }
  for (const choice of all("[data-format]", HTMLElement)) {
    choice.addEventListener("click", () =>
      showingErrors(async () => download(await client.call("get_record", { format: choice.dataset.format }))),
    );
  }
}

/** @param {App.SavedFile} file */
export function download({ name, text }) {
  html("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}

/** A plain link would download a refusal as if it were the game. @param {() => Promise<void>} work */
async function showingErrors(work) {
  fill(byId("saving-refusal"));
  try {
    await work();
  } catch (error) {
    showError(byId("saving-refusal"), error);
  }
}
