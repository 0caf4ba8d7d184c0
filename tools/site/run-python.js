// Run the Python program on the standard input under Pyodide. The argument has the folders to mount, as JSON.

import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
for (const [path, folder] of Object.entries(JSON.parse(process.argv[2]))) python.mountNodeFS(path, folder);
try {
  await python.runPythonAsync(await text(process.stdin));
} catch (error) {
  console.error(error.message); // If it were not caught, Node would print all of Pyodide's source.
  process.exitCode = 1;
}
