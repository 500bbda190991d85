// The changes made to PyScript as it is bundled. docs/build.md gives the reason for each.
import { existsSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

// Each patch puts its `replacement` in place of all its `files`, which are under node_modules.
const PATCHES = [
  {
    // PyScript would write out its Python package as source. The library's archive has it already.
    name: "bytecode",
    files: ["@pyscript/core/src/stdlib/pyscript.js"],
    replacement: "export default {};",
  },
  {
    // These are the editor, the terminal, the worker and other parts that the page never uses.
    name: "unused-parts",
    files: [
      "@pyscript/core/src/plugins/codemirror.js",
      "@pyscript/core/src/plugins/deprecations-manager.js",
      "@pyscript/core/src/plugins/donkey.js",
      "@pyscript/core/src/plugins/py-editor.js",
      "@pyscript/core/src/plugins/py-game.js",
      "@pyscript/core/src/plugins/py-terminal.js",
      "polyscript/esm/3rd-party/toml.js",
      "polyscript/esm/3rd-party/zip.js",
      "polyscript/esm/interpreter/pyodide_graph.js",
      "polyscript/esm/worker/xworker.js",
    ],
    replacement: "export default null;",
  },
  {
    // PyScript opens two IndexedDB databases as it starts, and fails where that is blocked.
    // This page keeps nothing in either.
    name: "storage-in-memory",
    files: ["@webreflection/idb-map/index.js", "@webreflection/idb-map/sync.js"],
    replacement: `export default class extends Map {
      constructor(databaseName) { super(); }
      sync() {}
      close() {}
    }`,
  },
];

function mismatch(name, detail) {
  return { text: `The patch "${name}" does not match: ${detail}. See docs/build.md.` };
}

// static/js/runtime.js makes this patch as the page starts, so the build can only check that the
// hook is still there to be cleared.
function checkWorkerHook(modules) {
  const file = "@pyscript/core/src/hooks.js";
  const path = join(modules, file);
  const source = existsSync(path) ? readFileSync(path, "utf8") : "";
  const hasDefaultHook = source.includes("onBeforeRunAsync: new SetFunction([");
  return hasDefaultHook ? [] : [mismatch("no-worker-hook", `${file} has no such hook`)];
}

// Gives an esbuild plugin that applies the patches, and fails the build if one does not match.
export function patchPyScript(modules) {
  const replacedFiles = new Set();

  function replaceIfPatched({ path }) {
    const file = path.replaceAll(sep, "/").split("/node_modules/").at(-1);
    const patch = PATCHES.find(({ files }) => files.includes(file));
    if (!patch) return undefined; // esbuild then reads the real file.
    replacedFiles.add(file);
    return { contents: patch.replacement };
  }

  function reportMismatches() {
    const errors = checkWorkerHook(modules);
    for (const { name, files } of PATCHES) {
      for (const file of files) {
        if (!replacedFiles.has(file)) errors.push(mismatch(name, `nothing imports ${file}`));
      }
    }
    return { errors };
  }

  return {
    name: "patches",
    setup(build) {
      build.onLoad({ filter: /node_modules/ }, replaceIfPatched);
      build.onEnd(reportMismatches);
    },
  };
}
