// When the device will not store a move, the game so far can still be saved as a file.

import { download } from "../files/saving.js";
import { byId, fill, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { here } from "../lib/navigation.js";
import { TableClient } from "../lib/tables.js";

const dialog = one("#not-saved", HTMLDialogElement);
const client = new TableClient(here().pathname.split("/")[2]);
/** The computer keeps trying to store its move. That must not bring the dialog back by itself. */
let isDismissed = false;

addEventListener("stoher-not-saved", (event) => {
  if (dialog.open || isDismissed) return;
  const isFull = /** @type {CustomEvent} */ (event).detail === "QuotaExceededError";
  byId("store-full").hidden = !isFull;
  byId("store-forbidden").hidden = isFull;
  dialog.showModal();
});
dialog.addEventListener("close", () => {
  isDismissed = true;
});
byId("table").addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".bar"))) isDismissed = false;
});
byId("rescue").addEventListener("click", () => {
  fill(byId("rescue-refusal"));
  client.call("get_record", {}).then(download, (error) => showError(byId("rescue-refusal"), error));
});
