// Throwing by shaking the phone: the cup rattles for as long as it is shaken, and then pours.

import { byId, fill, one } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { t } from "../../lib/words.js";
import { letGo, takeCup } from "./hand.js";

/** In metres a second squared, with gravity's 9.8. Passing the phone on stays well below it. */
const JOLT = 18;
/** Putting the phone down hard is one jolt, or two. */
const JOLTS_IN_A_SHAKE = 3;
const BETWEEN_JOLTS = 90;
const STILL_AFTER = 350;

/** Some browsers have to be asked, and iOS only during a tap. */
async function isAllowed() {
  const sensor = /** @type {{requestPermission?: () => Promise<string>}} */ (DeviceMotionEvent);
  return !sensor.requestPermission || (await sensor.requestPermission().catch(String)) === "granted";
}

/** Offers the menu's switch, on a device that can feel a shake. @param {import("./hand.js").Throw} theThrow */
export function throwByShaking(theThrow) {
  if (!("DeviceMotionEvent" in window) || !matchMedia("(pointer: coarse)").matches) return;
  const checkbox = one("#shake", HTMLInputElement);
  let [jolts, lastJolt, stillness] = [0, 0, 0];

  /** @param {DeviceMotionEvent} motion */
  function feel({ accelerationIncludingGravity: pull, timeStamp }) {
    const strength = Math.hypot(pull?.x ?? 0, pull?.y ?? 0, pull?.z ?? 0);
    if (strength < JOLT || timeStamp < lastJolt + BETWEEN_JOLTS || !theThrow.isPossible()) return;
    lastJolt = timeStamp;
    if (++jolts >= JOLTS_IN_A_SHAKE) takeCup()?.shake();
    clearTimeout(stillness);
    stillness = setTimeout(comeToRest, STILL_AFTER);
  }

  function comeToRest() {
    if (jolts >= JOLTS_IN_A_SHAKE) letGo(theThrow);
    jolts = 0;
  }

  function listen() {
    if (checkbox.checked) addEventListener("devicemotion", feel);
    else removeEventListener("devicemotion", feel);
  }

  async function ask() {
    const isRefused = checkbox.checked && !(await isAllowed());
    if (isRefused) checkbox.checked = false;
    fill(byId("no-shake"), isRefused && t("The browser does not allow this page to feel the phone move."));
    remember("shake", checkbox.checked);
    listen();
  }

  byId("shake-setting").hidden = false;
  checkbox.checked = recall("shake", false);
  checkbox.addEventListener("change", ask);
  listen();
  // iOS forgets its permission when the browser is closed.
  if (checkbox.checked) addEventListener("click", ask, { once: true });
}
