// Saving a game that other programs know too.

import { all, byId, fill, html, one } from "../lib/dom.js";
import { showTrouble } from "../lib/trouble.js";

/** @param {import("../lib/api.js").TableClient} client */
export function offerSaving(client) {
  if (!document.getElementById("saving")) return;

  for (const position of all("#saving [data-position]", HTMLTextAreaElement)) {
    one('[data-opens="saving"]', HTMLElement).addEventListener("click", () => {
      position.value = "";
      explained(async () => {
        position.value = await (await client.file(position.dataset.position ?? "")).text();
      });
    });
    position.addEventListener("focus", () => position.select());
  }
  for (const choice of all("[data-format]", HTMLElement)) {
    choice.addEventListener("click", () =>
      explained(async () => download(await client.file(choice.dataset.format ?? ""))),
    );
  }
}

/** @param {File} file */
function download(file) {
  html("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

/** A plain link would download a refusal as if it were the game. @param {() => Promise<void>} work */
async function explained(work) {
  fill(byId("saving-refusal"));
  try {
    await work();
  } catch (error) {
    showTrouble(byId("saving-refusal"), error);
  }
}
