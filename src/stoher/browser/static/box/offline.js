// The line on the lid that says whether the games are on the device, and the hint about the home screen.

import { byId, fill, one } from "../lib/dom.js";
import { t } from "../lib/words.js";

const shell = parent.stoher;
const bar = one("#offline-progress", HTMLProgressElement);
const dialog = one("#home-screen", HTMLDialogElement);
const isInstalled = parent.matchMedia("(display-mode: standalone)").matches;
// Only Safari on an iPhone or iPad has this property along with a touch screen.
const isApple = "standalone" in navigator && navigator.maxTouchPoints > 0;

/** @type {Record<OfflineStatus, string>} */
const SENTENCES = {
  checking: "",
  saving: t("Saving the games…"),
  replaced: t("Saving the games…"),
  paused: t("The rest will be saved when you are online."),
  "no-room": t("There is no room to keep the games offline."),
  impossible: t("Here the games play only while you are online."),
  broken: t("The games cannot start in this browser. Try again, or update it or use another."),
  ready: t("Ready to play offline"),
};

function show() {
  const { status, progress } = shell.offline();
  const line = byId("offline-status");
  if (line.textContent !== SENTENCES[status]) fill(line, SENTENCES[status]);
  byId("offline").dataset.status = status;
  bar.value = progress;
  bar.hidden = !["saving", "paused"].includes(status);
  // It is offered at once, since an iPhone's home screen downloads everything again.
  byId("to-home-screen").hidden = isInstalled || !["saving", "ready"].includes(status);
}

byId("to-home-screen").addEventListener("click", () => {
  const offer = shell.installPrompt;
  shell.installPrompt = undefined; // It can be used only once.
  if (offer) return offer.prompt();
  byId("on-an-iphone").hidden = !isApple;
  byId("elsewhere").hidden = isApple;
  dialog.showModal();
});
addEventListener("stoher-progress", show);
show();
