// Runs bytecode.py in the very Pyodide that the site ships: node compile.mjs SOURCES OUTPUT
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import pyscript from "../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [sources, output] = process.argv.slice(2);
mkdirSync(join(sources, "pyscript"));
for (const [name, code] of Object.entries(pyscript.pyscript))
  writeFileSync(join(sources, "pyscript", name), code);

const beside = (name) => readFileSync(join(import.meta.dirname, name), "utf8");
const python = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  async fsInit(files, { sitePackages }) {
    files.writeFile(`${sitePackages}/sitecustomize.py`, beside("sitecustomize.py"));
  },
});
python.mountNodeFS("/sources", sources);
python.mountNodeFS("/output", output);
// Just enough of the page for PyScript's own modules to import.
python.registerJsModule("polyscript", {
  config: {},
  js_modules: {},
  lazy_py_modules: {},
  storage: {},
  workers: {},
});
python.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
globalThis.document = {};
await python.runPythonAsync(beside("bytecode.py"));
