// Where the best lines come from. A source gives ever deeper ones, and works only while they are taken.

import { call } from "../lib/transport.js";

/** @typedef {{game: string, options: Record<string, unknown>, steps: Record<string, unknown>[]}} Place */
/** @typedef {Pick<App.EngineLines, "engine" | "depth" | "lines" | "can_go_deeper" | "ranking">} Verdict */
/** @typedef {(place: Place, position: App.Position, isWanted: () => boolean) => AsyncIterable<Verdict>} Source */

/** A caller has few threads, and its moves need one. So only one long search is asked for at a time. @type {Promise<unknown>} */
let longSearch = Promise.resolve();

/** The static site may offer a stronger one. The board works without it. @returns {Promise<typeof import("./outside-engine.js") | undefined>} */
export async function outsideEngine() {
  const script = document.getElementById("outside-engine")?.dataset.script;
  return script ? import(new URL(script, document.baseURI).href).catch(() => {}) : undefined;
}

/** The application's engine. @type {Source} */
export async function* applicationLines(place, { state, white }, isWanted) {
  const sign = state.to_move === white ? 1 : -1;
  for (let [effort, canGoDeeper] = [0, true]; canGoDeeper; effort += 1) {
    /** @type {App.EngineLines[]} */
    const parts = [];
    const lines = () => parts.flatMap((part) => part.lines);
    while (parts.at(-1)?.has_more_lines ?? true) {
      if (effort) await longSearch;
      if (!isWanted()) return;
      const asked = call("find_lines", {
        ...place,
        effort,
        without: lines().map(({ moves }) => moves[0].action),
      });
      if (effort) longSearch = asked.catch(() => {});
      parts.push(await asked);
      if (!parts.at(-1)?.engine) yield parts[parts.length - 1];
    }
    const { engine, can_go_deeper, ranking } = parts[parts.length - 1];
    canGoDeeper = can_go_deeper;
    // Each line has a search of its own, so a later one may turn out better.
    const ranked = lines().sort((one, other) => sign * (other.chance - one.chance));
    yield {
      engine,
      can_go_deeper,
      ranking,
      depth: Math.max(...parts.map(({ depth }) => depth)),
      lines: ranked,
    };
  }
}
