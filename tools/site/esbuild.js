// Does what `scripts.py` asks for on the standard input, and prints the files as JSON.

import { basename, posix, relative } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const SMALL = {
  minify: true,
  charset: "utf8",
  legalComments: "none",
  target: ["safari16.4", "chrome117", "firefox121"],
};
const BUNDLED = { ...SMALL, bundle: true, write: false, format: "esm" };

/** The pages' scripts and styles. `files` has the text of each, by its path in the site. */
async function forPages(files, entries) {
  const isModule = (path) => path.endsWith(".js") && !path.endsWith("too-old.js");
  const { outputFiles } = await build({
    ...BUNDLED,
    entryPoints: entries.filter(isModule).map((path) => ({ in: path, out: path.replace(/\.js$/, "") })),
    splitting: true,
    outdir: ".",
    chunkNames: "static/shared/[hash]",
    plugins: [readingFrom(files)],
  });
  const alone = entries.filter((path) => !isModule(path)).map((path) => minified(path, files[path]));
  const joined = outputFiles.map(({ path, text }) => [relative(".", path).replaceAll("\\", "/"), text]);
  return [...joined, ...(await Promise.all(alone))];
}

/** The script that turns old browsers away must be one that they can read. */
async function minified(path, text) {
  const syntax = path.endsWith(".css") ? { loader: "css" } : { target: "es5" };
  return [path, (await transform(text, { ...SMALL, ...syntax })).code];
}

function readingFrom(files) {
  return {
    name: "site",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, importer }) => ({
        path: posix.join(posix.dirname(importer), path),
        namespace: "site",
      }));
      // A script finds its pictures from where it used to lie. Every page lies one folder down.
      onLoad({ filter: /./ }, ({ path }) => ({
        contents: files[path].replaceAll("import.meta.url", `new URL("../${path}", document.baseURI)`),
      }));
    },
  };
}

/** The shell's script, or a worker's. */
async function bundled(path, constants) {
  const { outputFiles } = await build({
    ...BUNDLED,
    entryPoints: [path],
    format: path.endsWith("service-worker.js") ? "iife" : "esm", // Firefox has none that are modules.
    external: ["node:*", "ws"], // Pyodide imports these only under Node.
    nodePaths: [fileURLToPath(new URL("../../node_modules", import.meta.url))],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return [[basename(path), outputFiles[0].text]];
}

const { files, entries, bundle, constants } = await json(process.stdin);
const made = await (bundle ? bundled(bundle, constants) : forPages(files, entries));
console.log(JSON.stringify(Object.fromEntries(made)));
