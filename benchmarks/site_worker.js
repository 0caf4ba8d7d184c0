// For `static_site.py`: times a bare `loadPyodide()`, and then runs a Python program on the site's files.

import { loadPyodide } from "./pyodide.mjs";

self.onunhandledrejection = ({ reason }) => reportError(reason);

self.onmessage = async ({ data: program }) => {
  const start = performance.now();
  const python = await loadPyodide();
  if (!program) return postMessage(performance.now() - start);
  python.unpackArchive(await (await fetch("files.zip")).arrayBuffer(), "zip", { extractDir: "/" });
  python.setStdout({ batched: (line) => postMessage(line) });
  python.runPython(`import sys; sys.path.append("/site")\n${program}`);
};
