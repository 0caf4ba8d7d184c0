// Coming to somebody else's table: taking a free seat, or bringing one's own from another device.

import { byId, fill, one } from "../lib/dom.js";
import { reasonFor, showError } from "../lib/errors.js";
import { presentName } from "../lib/family.js";
import { recall, remember } from "../lib/memory.js";
import { here, reload, setHash } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { inform } from "./dialogs.js";
import { objectionToName } from "./naming.js";
import { controlText } from "./time-text.js";

const dialog = one("#arrival", HTMLDialogElement);
const form = one("#sit-down", HTMLFormElement);
const name = one("#my-name", HTMLInputElement);
const refusal = byId("arrival-refusal");
/** @type {State} */
let newest;

/** @param {State} state */
export function mayJoin(state) {
  return !state.over && !state.unseated && !state.mine.length && state.seats.includes("open");
}

export function offerToJoin() {
  dialog.showModal();
}

/** @param {State} state */
export function showJoinDialog(state) {
  newest = state;
  const [host] = state.host_seats.map((seat) => state.given_names[seat]);
  fill(byId("arrival-title"), host ? t("{name} invites you to play", { name: host }) : t("Come and play"));
  fill(byId("arrival-clock"), state.clock && `${t("Clock")}: ${controlText(state.clock.control)}`);
  fill(byId("arrival-hints"), state.has_choices && (state.hints ? t("Hints are allowed.") : t("No hints.")));
  // The one who sits down is about to be shown the table afresh.
  if (!dialog.open || mayJoin(state) || form.inert) return;
  dialog.close();
  inform(t("You are watching"), t("Every seat is taken, but you can watch."));
}

/** @param {import("../lib/tables.js").TableClient} client */
export async function setUpJoining(client) {
  name.value = presentName(recall("my-name", ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(client);
  });
  name.addEventListener("input", () => fill(refusal));
  byId("only-watch").addEventListener("click", () => dialog.close());
  addEventListener("hashchange", () => codeInAddress() && reload());

  const code = codeInAddress();
  if (!code) {
    // If it fails, the table goes on to say why.
    if (!client.token) await client.findSeats().catch(() => {});
    return;
  }
  setHash("");
  await client.join({ code }).catch((error) => inform(t("That did not work"), reasonFor(error)));
}

function codeInAddress() {
  return /^#(\d{9})$/.exec(here().hash)?.[1];
}

/** @param {import("../lib/tables.js").TableClient} client */
async function join(client) {
  const objection = objectionToName(name.value, newest, newest.seats.indexOf("open"));
  fill(refusal, objection);
  if (objection) return;
  form.inert = true;
  try {
    await client.join({ name: name.value });
    remember("my-name", name.value);
    reload();
  } catch (error) {
    form.inert = false;
    showError(refusal, error);
  }
}
