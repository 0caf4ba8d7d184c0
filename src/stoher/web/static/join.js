// A code that somebody has read out, or sent in a link. It leads to a table, or into a family.

import { byId, fill, one } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { refreshHousehold } from "./lib/household.js";
import { go, here, leaveFor } from "./lib/navigation.js";
import { call } from "./lib/transport.js";
import { inAList, t } from "./lib/words.js";

const [TABLE_DIGITS, FAMILY_DIGITS] = [9, 12];

const field = one("#code", HTMLInputElement);
const joining = byId("join-family");

/** @param {string} text */
function digitsIn(text) {
  return text.replace(/\D/g, "");
}

/** @param {string} text */
function inThrees(text) {
  return digitsIn(text).replace(/(\d{3})(?=\d)/g, "$1 ");
}

/** @param {(path: string) => void} travel */
async function followCode(travel) {
  const code = digitsIn(field.value);
  fill(byId("refusal"));
  try {
    if (code.length === FAMILY_DIGITS) offerFamily(code, await call("find_household", { code }));
    else if (code.length === TABLE_DIGITS) {
      const { id, seat } = await call("find_table", { code });
      travel(seat === null ? `/tables/${id}` : `/tables/${id}#${code}`);
    } else fill(byId("refusal"), t("A table’s code has nine digits, and a family’s has twelve."));
  } catch (error) {
    showError(byId("refusal"), error);
  }
}

/** Joining hands over this device's games, so a link alone must never do it. @param {string} code @param {App.FoundHousehold} found */
function offerFamily(code, { people, brings_games }) {
  fill(byId("members"), inAList(people) || t("Nobody has a name"));
  fill(byId("family-refusal"));
  byId("brings-games").hidden = !brings_games;
  byId("leaves-games").hidden = brings_games;
  joining.onclick = () => joinFamily(code);
  showStep("family");
  byId("family-title").focus();
}

/** @param {string} code */
async function joinFamily(code) {
  if (joining.ariaDisabled === "true") return;
  joining.ariaDisabled = "true";
  try {
    await call("join_household", { code });
    await refreshHousehold();
    leaveFor("/family");
  } catch (error) {
    joining.ariaDisabled = "false";
    showError(byId("family-refusal"), error);
  }
}

/** @param {"join" | "family"} step */
function showStep(step) {
  for (const each of ["join", "family"]) byId(each).hidden = each !== step;
}

function followAddress() {
  const code = inThrees(here().hash.replaceAll("%20", ""));
  if (!code) return;
  showStep("join");
  field.value = code;
  followCode(leaveFor);
}

field.addEventListener("input", () => {
  fill(byId("refusal"));
  // Regrouping would move the cursor of somebody who is correcting a digit.
  if (field.selectionStart === field.value.length) field.value = inThrees(field.value);
});
byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  followCode(go);
});
addEventListener("hashchange", followAddress);
followAddress();
