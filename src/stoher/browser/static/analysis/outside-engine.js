// A stronger engine for the analysis board, as an optional download. Once it is here, it gives the lines.

import { byId, fill, one, set } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { call } from "../lib/transport.js";
import { language, t } from "../lib/words.js";
import { applicationLines } from "./engine.js";
import { download, EngineStore } from "./engine-files.js";
import { EngineFailed, UciEngine } from "./uci.js";

/** @typedef {import("./engine.js").Source} Source */

const LINES = 3;
/** A search ends by itself, so that a page which is left open does not drain a battery. */
const FOR_LINES = "depth 26 movetime 20000";
const FOR_A_VERDICT = "nodes 400000";

const row = byId("outside-engine");
const [status, meter] = [one("span", HTMLElement, row), one("progress", HTMLProgressElement, row)];
const [offer, inTheMenu] = [byId("fetch-engine"), byId("engine-in-menu")];
const name = row.dataset.name ?? "";
/** @type {[path: string, size: number][]} */
const listed = JSON.parse(row.dataset.files ?? "");
const bytes = listed.reduce((sum, [, each]) => sum + each, 0);
const size = (bytes / 1e6).toLocaleString(language, { maximumFractionDigits: 1 });

const store = new EngineStore(name);
let files = await store.recall();
/** It is started when it is first asked. @type {Promise<UciEngine> | undefined} */
let running;
/** @type {AbortController | undefined} */
let downloading;

addEventListener("pagehide", stop);

/** Offer it, and let it speak if it is here. @param {(source: Source) => void} use */
export function connect(use) {
  /** @type {Source} */
  async function* lines(place, position, isWanted) {
    try {
      yield* deepening(place, isWanted);
    } catch (error) {
      if (!(error instanceof EngineFailed)) throw error;
      stop();
      if (!isWanted()) return;
      show(t("{name} has stopped, so our engine speaks here.", { name }));
      yield* applicationLines(place, position, isWanted);
    }
  }

  async function fetchIt() {
    const stopper = new AbortController();
    downloading = stopper;
    Object.assign(meter, { max: bytes, value: 0 });
    show(t("Downloading {name}…", { name }));
    let remark = "";
    try {
      const fetched = await download(listed, (more) => (meter.value += more), stopper);
      running = Promise.resolve(await UciEngine.start(fetched));
      files = fetched;
      use(lines);
      if (!(await store.keep(files)))
        remark = t("This browser will not keep {name} for next time.", { name });
    } catch (error) {
      if (error instanceof EngineFailed) remark = t("{name} cannot run in this browser.", { name });
      else if (stopper.signal.reason !== "declined") remark = t("The download failed. Are you online?");
    }
    downloading = undefined;
    show(remark);
  }

  async function remove() {
    files = undefined;
    use(applicationLines);
    stop();
    await store.remove();
    remember("engine-declined", true);
    show(t("{name} is removed from this device.", { name }));
  }

  offer.addEventListener("click", fetchIt);
  inTheMenu.addEventListener("click", () => downloading || (files ? remove() : fetchIt()));
  byId("decline-engine").addEventListener("click", () => {
    remember("engine-declined", true);
    downloading?.abort("declined");
    show();
  });
  show();
  if (files) use(lines);
}

/**
 * What it thinks of these actions, for the application to judge by. If it is not here, or fails, nothing.
 * @param {import("./engine.js").Place} place @param {string[]} actions
 */
export async function weigh(place, actions) {
  /** @type {App.Report[]} */
  let reports = [];
  if (!files) return reports;
  const { position } = await call("relay_lines", place);
  const limit = `${FOR_A_VERDICT} searchmoves ${actions.join(" ")}`;
  try {
    for await (const round of (await started()).search(position, actions.length, limit, () => true))
      ({ reports } = round);
    return reports;
  } catch {
    stop();
    return [];
  }
}

/** The application sets the position and writes the moves. It refuses whoever is to have no hints. @param {import("./engine.js").Place} place @param {() => boolean} isWanted */
async function* deepening(place, isWanted) {
  if (!isWanted()) return;
  const [{ position }, engine] = await Promise.all([call("relay_lines", place), started()]);
  for await (const { depth, reports, isLast } of engine.search(position, LINES, FOR_LINES, isWanted)) {
    const { lines } = await call("relay_lines", { ...place, reports });
    yield { engine: engine.name, depth, lines, can_go_deeper: !isLast };
  }
}

function started() {
  running ??= files ? UciEngine.start(files) : Promise.reject(new EngineFailed("It has been removed."));
  return running;
}

function stop() {
  running?.then(
    (engine) => engine.close(),
    () => {},
  );
  running = undefined;
}

/** With no remark, the row has only the offer, until that is taken or declined. */
function show(remark = "") {
  const label = t("Download {name} ({size} MB)", { name, size });
  const isOffered = !files && !downloading && !recall("engine-declined", false);
  const hadFocus = row.contains(document.activeElement);
  row.hidden = !(remark || isOffered);
  fill(status, remark).hidden = !remark;
  meter.hidden = !downloading;
  fill(offer, remark ? t("Try again") : label).hidden = !isOffered;
  fill(one("span", HTMLElement, inTheMenu), files ? t("Remove {name}", { name }) : label);
  set(one("use", SVGElement, inTheMenu), { href: files ? "#icon-bin" : "#icon-save" });
  set(inTheMenu, { "aria-disabled": Boolean(downloading) });
  if (hadFocus && offer.hidden) byId(row.hidden ? "engine-switch" : "decline-engine").focus();
}
