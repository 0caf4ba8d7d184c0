// The voice on a game's page.

import { household } from "../lib/household.js";
import { offerReading } from "../speech/reading.js";
import { unlockByTouch } from "../speech/voice.js";

offerReading();
// On the static site, the touch on Play then serves for the table's first words.
unlockByTouch(() => household().small_children.length > 0);
