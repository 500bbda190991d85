// Runs bytecode.py in the very Pyodide that the site ships:
// node compile.mjs SOURCES OUTPUT [SKIPPED_PATCH]
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import pyscriptSources from "../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [sourcesFolder, outputFolder, skippedPatch = ""] = process.argv.slice(2);

function readScript(name) {
  return readFileSync(join(import.meta.dirname, name), "utf8");
}

// PyScript keeps its Python package as strings inside a JavaScript module.
function writePyScriptPackage() {
  const folder = join(sourcesFolder, "pyscript");
  mkdirSync(folder);
  for (const [name, source] of Object.entries(pyscriptSources.pyscript)) {
    writeFileSync(join(folder, name), source);
  }
}

// Python imports sitecustomize as it starts, and so bytecode.py ships it like any other module.
async function installSlimAsyncio(fileSystem, { sitePackages }) {
  if (skippedPatch === "slim-asyncio") return;
  fileSystem.writeFile(`${sitePackages}/sitecustomize.py`, readScript("slim_asyncio.py"));
}

// This is just enough of the page for PyScript's own modules to import.
function imitatePage(python) {
  python.registerJsModule("polyscript", {
    config: {},
    js_modules: {},
    lazy_py_modules: {},
    storage: {},
    workers: {},
  });
  python.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
  globalThis.document = {};
}

writePyScriptPackage();
try {
  const python = await loadPyodide({
    env: {
      PYTHONHASHSEED: "0", // so that the same sources give the same bytecode
      PYTHONNODEBUGRANGES: "1", // A traceback still has its lines, but not their columns.
      PYTHONDONTWRITEBYTECODE: "1",
      SKIPPED_PATCH: skippedPatch,
    },
    fsInit: installSlimAsyncio,
  });
  python.mountNodeFS("/sources", sourcesFolder);
  python.mountNodeFS("/output", outputFolder);
  imitatePage(python);
  await python.runPythonAsync(readScript("bytecode.py"));
} catch (error) {
  // Left uncaught, the error would be printed under a megabyte of Pyodide's minified source.
  console.error(error.message);
  process.exit(1);
}
