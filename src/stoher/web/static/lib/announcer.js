// The live region of a table.

import { byId, html } from "./dom.js";

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(html("p", {}, text));
  if (announcer.childElementCount > 8) announcer.firstElementChild?.remove();
}
