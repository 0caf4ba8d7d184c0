// Does what `scripts.py` asks for on the standard input, and prints the files as JSON.

import { basename } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const SMALL = { minify: true, charset: "utf8", legalComments: "none" };
const OLDEST_BROWSERS = ["safari16.4", "chrome117", "firefox121"];

async function minified([name, text]) {
  const loader = name.endsWith(".css") ? "css" : "js";
  // The script that turns old browsers away must be one that they can read.
  const syntax = name.endsWith("too-old.js")
    ? { target: "es5" }
    : { target: OLDEST_BROWSERS, ...(loader === "js" && { format: "esm" }) };
  return [name, (await transform(text, { ...SMALL, ...syntax, loader, sourcefile: name })).code];
}

async function bundled(path, constants) {
  const { outputFiles } = await build({
    ...SMALL,
    target: OLDEST_BROWSERS,
    entryPoints: [path],
    bundle: true,
    write: false,
    format: path.endsWith("service-worker.js") ? "iife" : "esm", // Firefox has none that are modules.
    external: ["node:*", "ws"], // Pyodide imports these only under Node.
    nodePaths: [fileURLToPath(new URL("../../node_modules", import.meta.url))],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return [basename(path), outputFiles[0].text];
}

const { minify, bundle, constants } = await json(process.stdin);
const files = await Promise.all(minify ? Object.entries(minify).map(minified) : [bundled(bundle, constants)]);
console.log(JSON.stringify(Object.fromEntries(files)));
