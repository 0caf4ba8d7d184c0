// The family's page: a card for each person, the tallies of pairs, and adding somebody.

import { personCard } from "./family/cards.js";
import { offerDevices } from "./family/devices.js";
import { offerKeeping } from "./family/keeping.js";
import { showingResults } from "./family/results.js";
import { showTallies } from "./family/tallies.js";
import { byId, fill, keepingFocus, one } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { family } from "./lib/family.js";
import { changeHousehold, showHousehold } from "./lib/household.js";
import { reachesOtherDevices } from "./lib/transport.js";

const newcomer = one("#newcomer", HTMLInputElement);

/** @param {App.Statistics} [statistics] */
function show(statistics) {
  const resultsOf = new Map(statistics?.people.map((results) => [results.person?.id, results]));
  const nameless = resultsOf.get(undefined);
  const cards = [
    ...family().map((person) => personCard(person, resultsOf.get(person.id))),
    nameless && personCard(null, nameless),
  ];
  keepingFocus(() => fill(byId("family"), ...cards));
  byId("nobody-yet").hidden = family().length > 0;
  showTallies(statistics?.tallies ?? []);
}

byId("adding").addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = newcomer.value;
  newcomer.value = ""; // The next name can be typed at once.
  fill(byId("refusal"));
  try {
    await changeHousehold("add_person", { name });
    showHousehold();
    if (document.activeElement === newcomer) newcomer.scrollIntoView({ block: "nearest" });
  } catch (error) {
    newcomer.value ||= name;
    showError(byId("refusal"), error);
  }
});

showingResults(show);
offerKeeping();
if (reachesOtherDevices) offerDevices();
