// At the end of a daily game with dice: what perfect play scores with the same ones.

import { all, fill } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";

/** The ending is drawn again after Review, but the answer stays the same. */
let shownFor = -1;

/** @param {State} state */
export async function showPerfectPlay({ id, seq }) {
  const [line] = all("#perfect-play", HTMLElement);
  if (!line || shownFor === seq) return;
  fill(line, t("Working out what perfect play scores…"));
  try {
    const { text } = await call("get_perfect_play", { table_id: id });
    shownFor = seq;
    fill(line, text);
  } catch (error) {
    showError(line, error, () => fill(line));
  }
}
