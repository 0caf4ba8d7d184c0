// Coming to somebody else's table: taking a free seat, or bringing one's own from another device.

import { byId, fill, one } from "../lib/dom.js";
import { welcome } from "../lib/family.js";
import { recall, remember } from "../lib/memory.js";
import { reasonFor, showTrouble } from "../lib/trouble.js";
import { t } from "../lib/words.js";
import { inform } from "./dialogs.js";
import { objectionToName } from "./naming.js";

const dialog = one("#arrival", HTMLDialogElement);
const form = one("#sit-down", HTMLFormElement);
const name = one("#my-name", HTMLInputElement);
const refusal = byId("arrival-refusal");
/** @type {State} */
let newest;

/** @param {State} state */
export function maySitDown(state) {
  return !state.over && !state.unseated && !state.mine.length && state.seats.includes("open");
}

export function offerASeat() {
  dialog.showModal();
}

/** @param {State} state */
export function showArrival(state) {
  newest = state;
  const [host] = state.host_seats.map((seat) => state.given_names[seat]);
  fill(byId("arrival-title"), host ? t("{name} invites you to play", { name: host }) : t("Come and play"));
  fill(byId("arrival-hints"), state.has_choices && (state.hints ? t("Hints are allowed.") : t("No hints.")));
  // The one who sits down is about to be shown the table afresh.
  if (!dialog.open || maySitDown(state) || form.inert) return;
  dialog.close();
  inform(t("You are watching"), t("Every seat is taken, but you can watch."));
}

/** @param {import("../lib/api.js").TableClient} client */
export async function arrive(client) {
  name.value = recall("my-name", "");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sitDown(client);
  });
  name.addEventListener("input", () => fill(refusal));
  byId("only-watch").addEventListener("click", () => dialog.close());
  addEventListener("hashchange", () => codeInAddress() && location.reload());

  const code = codeInAddress();
  if (!code) return;
  history.replaceState(null, "", location.pathname + location.search);
  await client.takeSeat({ code }).catch((error) => inform(t("That did not work"), reasonFor(error)));
}

function codeInAddress() {
  return /^#(\d{9})$/.exec(location.hash)?.[1];
}

/** @param {import("../lib/api.js").TableClient} client */
async function sitDown(client) {
  const objection = objectionToName(name.value, newest, newest.seats.indexOf("open"));
  fill(refusal, objection);
  if (objection) return;
  form.inert = true;
  try {
    await client.takeSeat({ name: name.value });
    remember("my-name", name.value);
    welcome([name.value]);
    location.reload();
  } catch (error) {
    form.inert = false;
    showTrouble(refusal, error);
  }
}
