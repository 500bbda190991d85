// Bundles the page's scripts and styles into a folder: node bundle.mjs FOLDER
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { patchPyScript } from "./patches.mjs";

const [outputFolder] = process.argv.slice(2);
const MODULES = join(import.meta.dirname, "../node_modules");
const STATIC = join(import.meta.dirname, "../../static");
// This finds the npm package that a file belongs to, with its scope if it has one.
const PACKAGE_IN_PATH = /node_modules\/(?<name>(@[^/]+\/)?[^/]+)/;

function bundle(files, options = {}) {
  return build({
    entryPoints: files.map((file) => join(STATIC, file)),
    outdir: outputFolder,
    entryNames: "[name]",
    bundle: true,
    minify: true,
    logLevel: "error",
    ...options,
  });
}

// tools/site/notices.py reads this list, to ship the licence of everything that was bundled.
function writePackageList(bundledPaths) {
  const packages = new Set();
  for (const path of bundledPaths) {
    const match = path.match(PACKAGE_IN_PATH);
    if (match) packages.add(match.groups.name);
  }
  writeFileSync(join(outputFolder, "packages.json"), JSON.stringify([...packages]));
}

// A browser that is too old must still be able to read the script that tells it so.
await bundle(["js/boot.js"], { target: "es2017", supported: { "dynamic-import": true } });
await bundle(["js/sw.js", "css/style.css"]);
const { metafile } = await bundle(["js/runtime.js", "js/interpreter.js"], {
  format: "esm",
  nodePaths: [MODULES],
  external: ["node:*", "ws"], // Pyodide imports these only when it runs under Node.
  plugins: [patchPyScript(MODULES)],
  metafile: true,
});
writePackageList(Object.keys(metafile.inputs));
