// This table's options, at the head of the rules.

import { all, fill, html, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";

/** @param {import("../lib/tables.js").TableClient} client */
export function offerRulesInForce(client) {
  const [list] = all("#rules .in-force", HTMLElement);
  if (!list) return;
  one('[data-opens="rules"]', HTMLElement).addEventListener("click", async () => {
    if (list.querySelector("dd")) return;
    try {
      const { options } = await client.call("describe_options", {});
      fill(
        list,
        ...options.map(({ label, value }) => html("div", {}, html("dt", {}, label), html("dd", {}, value))),
      );
    } catch (error) {
      showError(list, error);
    }
  });
}
