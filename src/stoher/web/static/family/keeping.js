// "Save everything", and choosing or dropping such a file.

import { offerMerging } from "../files/merging.js";
import { onDrop } from "../files/reading.js";
import { download } from "../files/saving.js";
import { byId, fill, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";

const chooser = one("#file", HTMLInputElement);
const [saving, state, refusal] = ["save-everything", "keeping-state", "keeping-refusal"].map(byId);

export function offerKeeping() {
  saving.addEventListener("click", saveEverything);
  byId("open-everything").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) offerMerging(chooser.files[0]);
    chooser.value = ""; // The same file may be chosen again.
  });
  onDrop(offerMerging, (reason) => fill(refusal, reason).scrollIntoView({ block: "nearest" }));
}

async function saveEverything() {
  if (saving.ariaDisabled === "true") return;
  saving.ariaDisabled = "true";
  fill(refusal);
  fill(state, t("Saving…"));
  try {
    const file = await call("save_household", {});
    download(file);
    fill(state, t("Look for {name} among your downloads.", { name: file.name }));
  } catch (error) {
    fill(state);
    showError(refusal, error);
  } finally {
    saving.ariaDisabled = "false";
  }
}
