// Starting Pyodide from the packs, so that it fetches nothing by itself.

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { filesIn } from "./archive.js";
import { free } from "./buffers.js";

const GIVEN = "https://given.invalid/";

/** @param {PythonParts} parts */
export async function startPython({ interpreter, library, lockFile, rules, snapshot }) {
  const usual = WebAssembly.instantiateStreaming;
  // Pyodide takes its files only by address, so it is answered here. Nothing else in this worker fetches.
  self.fetch = async () => Object.assign(new Response(), { arrayBuffer: async () => library });
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: interpreter,
    instance: await WebAssembly.instantiate(interpreter, imports),
  });
  try {
    return await loadPyodide({
      indexURL: GIVEN,
      lockFileContents: lockFile,
      env: { PYTHONPATH: "/site", PYTHONOPTIMIZE: "2", PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: async (system) => mount(system, rules),
      async createPyodideModule(settings) {
        const module = await createModule(settings);
        if (snapshot) module.growMemory(snapshot.byteLength);
        return module;
      },
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    });
  } finally {
    free(library, snapshot);
    WebAssembly.instantiateStreaming = usual;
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
