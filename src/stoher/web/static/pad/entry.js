// Writing one number on the pad. It has keys of its own, since an iPhone's number keys have no minus.

import { all, button, byId, fill, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { t } from "../lib/words.js";

const dialog = one("#entry", HTMLDialogElement);
const field = one("#points", HTMLInputElement);
/** Whether the field has what was written before. The first digit replaces that. */
let isOld = false;

/**
 * @param {string} about
 * @param {App.PadRow} row
 * @param {number | null} written
 * @param {(points: number | null) => Promise<() => void>} write It gives what to do once the dialog has closed.
 */
export function askForPoints(about, { rule, usual }, written, write) {
  const send = async (/** @type {number | null} */ points) => {
    try {
      const afterwards = await write(points);
      dialog.close();
      afterwards();
    } catch (error) {
      showError(byId("entry-refusal"), error);
    }
  };
  fill(byId("entry-title"), about);
  fill(byId("rule"), rule);
  fill(byId("usual"), ...usual.map((points) => button({ class: "button" }, () => send(points), points)));
  fill(byId("entry-refusal"));
  field.value = String(written ?? "");
  isOld = true;
  byId("entering").onsubmit = (event) => {
    event.preventDefault();
    const typed = field.value.replace(/\s/g, "").replace(/[−–]/, "-");
    if (/^([+-]?\d+)?$/.test(typed)) send(typed ? Number(typed) : null);
    else fill(byId("entry-refusal"), t("Type a whole number."));
  };
  dialog.showModal();
  field.select();
}

/** @param {string} key A digit, a minus, or nothing for rubbing out. */
function press(key) {
  const typed = field.value;
  if (key === "-") field.value = typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  else field.value = key && (isOld ? key : typed + key);
  isOld = false;
}

for (const key of all("#keys button", HTMLButtonElement))
  key.addEventListener("click", () => press(key.value));
field.addEventListener("input", () => {
  isOld = false;
});
