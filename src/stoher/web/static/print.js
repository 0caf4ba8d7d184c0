// The button that opens the browser's own dialog for printing.

import { byId } from "./lib/dom.js";
import "./lib/words.js"; // It keeps a language that was asked for.

byId("print").addEventListener("click", () => print());
