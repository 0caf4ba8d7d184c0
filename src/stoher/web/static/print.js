// The button that opens the browser's own dialog for printing.

import { byId } from "./lib/dom.js";

byId("print").addEventListener("click", () => print());
