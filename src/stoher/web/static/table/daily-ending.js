// At the end of a daily game: a line to share, and the way back to its day in the calendar.

import { byId, fill, one, set } from "../lib/dom.js";
import { lazyImport, showError } from "../lib/errors.js";
import { likeness } from "../lib/family.js";
import { linkTo } from "../lib/navigation.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";

/** @param {State} state */
export function showDailyEnding(state) {
  const button = document.getElementById("share");
  if (!button) return;
  set(byId("to-the-calendar"), { href: linkTo(`/daily?day=${state.options.date}`) });
  button.hidden = !(state.winners.length && state.mine.length);
  if (button.hidden) return;
  const label = fill(one("span", HTMLElement, button), t("Share"));
  // A browser opens its share sheet only straight after a tap, so the line is made ahead.
  const ready = prepare(state, label).catch(() => undefined);
  button.onclick = async () => {
    try {
      await ((await ready) ?? (await prepare(state, label)))();
    } catch (error) {
      showError(byId("why"), error, () => fill(byId("why"), state.result?.why));
    }
  };
}

/** The line tells of this table, even if the family has played its day before. @param {State} state @param {HTMLElement} label */
async function prepare({ id, game, options, scores, given_names }, label) {
  const [{ lineAbout, share }, { today }] = await lazyImport(() =>
    Promise.all([import("../daily/sharing.js"), import("../lib/days.js")]),
  );
  const day = String(options.date);
  const { results, streak } = await call("get_days", { today: today() });
  const isThis = (/** @type {{id: string}} */ each) => each.id === id;
  const kept = results.find(isThis) ?? (await call("list_history", { game })).games.find(isThis);
  const own = results.filter(({ name }) => likeness(name) === likeness(given_names[0] ?? ""));
  const others = own.filter((result) => result.day === day && result.game !== game);
  const line = lineAbout(day, [...others, { game, score: scores[0], marks: kept?.marks ?? [] }], streak);
  return () => share(line, day, label);
}
