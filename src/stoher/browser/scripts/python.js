// Starting Pyodide from the packs, so that it fetches nothing by itself.

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { filesIn } from "./archive.js";

const IN_THE_PACK = "https://pack.invalid/";

/** @param {ArrayBuffer} pythonPack @param {ArrayBuffer} rulesPack @param {ArrayBuffer} [snapshot] */
export async function startPython(pythonPack, rulesPack, snapshot) {
  const files = filesIn(pythonPack);
  // Pyodide takes its two files only by address. Nothing else in this worker uses the network.
  self.fetch = async (address) =>
    new Response(files.get(String(address).replace(IN_THE_PACK, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  try {
    return await loadPyodide({
      indexURL: IN_THE_PACK,
      lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
      env: { PYTHONPATH: "/site", PYTHONOPTIMIZE: "2", PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: async (system) => mount(system, rulesPack),
      async createPyodideModule(settings) {
        const module = await createModule(settings);
        if (snapshot) module.growMemory(snapshot.byteLength);
        return module;
      },
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    });
  } finally {
    files.clear();
  }
}

/** @param {any} system Emscripten's file system. @param {ArrayBuffer} pack */
export function mount(system, pack) {
  const folders = new Set();
  for (const [path, content] of filesIn(pack)) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) system.mkdirTree(folder);
    folders.add(folder);
    system.writeFile(path, content, { canOwn: true });
  }
}
