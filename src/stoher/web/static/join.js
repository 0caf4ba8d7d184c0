// Typing in a code that somebody has read out.

import { byId, fill, one } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { go } from "./lib/navigation.js";
import { call } from "./lib/transport.js";

const field = one("#code", HTMLInputElement);

field.addEventListener("input", () => {
  fill(byId("refusal"));
  // Regrouping would move the cursor of somebody who is correcting a digit.
  if (field.selectionStart !== field.value.length) return;
  field.value =
    field.value
      .replace(/\D/g, "")
      .match(/\d{1,3}/g)
      ?.join(" ") ?? "";
});

byId("join").addEventListener("submit", async (event) => {
  event.preventDefault();
  const code = field.value.replace(/\D/g, "");
  try {
    const { id, seat } = await call("find_table", { code });
    go(seat === null ? `/tables/${id}` : `/tables/${id}#${code}`);
  } catch (error) {
    showError(byId("refusal"), error);
  }
});
