// The devices that share the family on a server: listing them, adding one and removing one.

import { showInvitation } from "../kit/invitation.js";
import { button, byId, fill, html, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { refreshHousehold, showHousehold } from "../lib/household.js";
import { call } from "../lib/transport.js";
import { dateInWords, t } from "../lib/words.js";
import { confirm, openDialog } from "./dialogs.js";

const LOOK_EVERY = 2000;
const refusal = byId("devices-refusal");

export function offerDevices() {
  byId("show-devices").hidden = false;
  byId("show-devices").addEventListener("click", showDevices);
  byId("add-device").addEventListener("click", () => showingErrors(invite));
  byId("invitation").addEventListener("close", showDevices);
}

function showDevices() {
  openDialog("devices");
  showingErrors(async () => {
    // A device that has just joined may have brought people and games along, and this one may have left.
    const [{ devices }] = await Promise.all([call("list_devices", {}), refreshHousehold()]);
    fill(byId("device-list"), ...devices.map((device) => row(device, devices.length > 1)));
    showHousehold();
  });
}

async function invite() {
  showInvitation(byId("way-to-family"), await call("invite_device", {}), t("The family stays as it is."));
  openDialog("invitation");
  watchForTheNewcomer();
}

/** The invitation gives way to the list as soon as its code has been used. */
async function watchForTheNewcomer() {
  const invitation = one("#invitation", HTMLDialogElement);
  const before = byId("device-list").childElementCount;
  while (invitation.open) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
    const listed = invitation.open && (await call("list_devices", {}).catch(() => undefined));
    if (listed && listed.devices.length > before) invitation.close();
  }
}

/** @param {App.ListedDevice} device @param {boolean} hasFellows */
function row(device, hasFellows) {
  const name = device.label || t("Unknown device");
  const note = device.is_this ? t("This device") : t("Added: {date}", { date: dateInWords(device.added) });
  const label = `${t("Remove")}: ${name}, ${note}`;
  return html(
    "li",
    {},
    html("span", {}, html("b", {}, name), html("small", {}, note)),
    hasFellows && button({ class: "button", "aria-label": label }, () => remove(device, name), t("Remove")),
  );
}

/** @param {App.ListedDevice} device @param {string} name */
function remove({ id, is_this }, name) {
  const consequences = is_this
    ? t(
        "This device leaves the family, and begins an empty one. The people and games stay on the other devices.",
      )
    : t("That device ({name}) will no longer see the family. The people and games stay here.", { name });
  confirm(consequences, t("Remove"), async () => {
    await call("remove_device", { device_id: id });
    showDevices();
  });
}

/** @param {() => Promise<void>} work */
function showingErrors(work) {
  fill(refusal);
  work().catch((error) => showError(refusal, error));
}
