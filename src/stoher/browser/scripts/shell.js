// The static site's one document. It keeps Python running while the pages change, and gives them `stoher`.

import { Engine } from "./engine.js";
import { showPage, tellPages } from "./frames.js";
import { Offline, whenWorthRetrying } from "./offline.js";
import { Packs } from "./packs.js";
import { chooseLanguage, currentRoute, pageName, replaceRoute } from "./routes.js";

/** @type {Build} */
const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
const site = new URL("./", location.href);
const folder = new URL(`${build.version}/`, site);

const showProgress = () => tellPages(new Event("stoher-progress"));
const packs = new Packs(build, site, showProgress);
const offline = new Offline(packs, () => {
  showProgress();
  if (offline.status === "replaced" && currentRoute().pathname === "/") offline.changeVersion();
});
const engine = new Engine(packs, new URL("worker.js", folder), {
  storeFailed: (name) => tellPages(new CustomEvent("stoher-not-saved", { detail: name })),
  downloadFailed: () => offline.changeVersionIfReplaced(),
  whenWorthRetrying,
});
let language = new URLSearchParams(location.search).get("lang");
let visits = 0;

/** @type {Shell} */
const shell = {
  engine,
  route: () => currentRoute().href,
  replaceRoute: (route) => replaceRoute(new URL(route)),
  show,
  offline: () => ({ status: engine.cannotStart ? "broken" : offline.status, progress: packs.progress() }),
  whenWorthRetrying,
};
window.stoher = shell;

/** Show the page that the address names. @param {boolean} [isReturn] */
async function show(isReturn = false) {
  const visit = ++visits;
  const route = currentRoute();
  language = chooseLanguage(build, route.searchParams.get("lang") ?? language);
  route.searchParams.delete("lang");
  replaceRoute(route);
  history.replaceState("visited", "");
  const name = await pageName(build, route);
  if (name === "box") await offline.changeVersion();
  if (visit !== visits) return;

  const address = new URL(`${language}/${name}.html`, folder);
  // A page for the printer needs no Python, and prints properly only as a document of its own.
  if (name.startsWith("print-")) return location.replace(`${address}#${route.pathname}${route.search}`);
  document.documentElement.lang = language;
  document.querySelector("[rel=manifest]")?.setAttribute("href", `manifest-${language}.json`);
  const isLoaded = await showPage(address, name === "box", isReturn);
  if (!isLoaded) await offline.changeVersionIfReplaced();
  if (visit === visits) document.getElementById("not-stored")?.toggleAttribute("hidden", isLoaded);
}

function startPython() {
  // If it fails, the first call tries again and tells why.
  engine.front().catch(showProgress);
}

addEventListener("hashchange", () => show(history.state === "visited"));
// Safari freezes a page that it keeps for Back. A worker frozen in a transaction would block every later write.
addEventListener("pagehide", ({ persisted }) => persisted && engine.stop());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  shell.installPrompt = /** @type {any} */ (event);
  showProgress();
});
for (const again of document.querySelectorAll("#not-stored button"))
  again.addEventListener("click", () => show());

// At a first visit, the page has the network to itself.
if (navigator.serviceWorker?.controller) startPython();
await show();
startPython();
offline.storeEverything();
