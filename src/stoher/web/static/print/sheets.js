// Leaves off the score sheets any row that the family plays without.

import { all } from "../lib/dom.js";
import { showRulesInForce } from "../lib/rules-in-force.js";
import { familysSettings } from "./family-rules.js";

for (const sheet of all("[data-settings]", HTMLElement)) showRulesInForce(sheet, familysSettings(sheet));
