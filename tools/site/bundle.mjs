// Bundles the page's scripts and styles into a folder: node bundle.mjs FOLDER
import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const outdir = process.argv[2];
const modules = join(import.meta.dirname, "../node_modules");
const source = (name) => join(import.meta.dirname, "../../static", name);

// PyScript keeps a package cache in IndexedDB, and will not start where that is blocked.
const cacheInMemory =
  "export default class extends Map { constructor() { super() } sync() {} close() {} }";

const trimPyScript = {
  name: "trim-pyscript",
  setup({ onResolve, onLoad }) {
    const replace = (filter, contents) =>
      onResolve({ filter }, ({ path }) => ({ path, namespace: "stand-in", pluginData: contents }));
    onResolve({ filter: /^@pyscript\/core$/ }, () => ({
      path: join(modules, "@pyscript/core/src/core.js"),
    }));
    // Parts that this page never uses. Several would reach for a CDN.
    replace(
      /plugins\/(codemirror|deprecations|donkey|py-)|3rd-party\/(toml|zip)|pyodide_graph/,
      "export default null",
    );
    replace(/^@webreflection\/idb-map\/sync$/, cacheInMemory);
    replace(/^\.\/worker\/class\.js$/, "export default () => function () {}"); // no workers here
    // Its Python half ships as bytecode in the library, and need not be written out as source.
    replace(/^\.\/stdlib\/pyscript\.js$/, "export default {}");
    onLoad({ filter: /./, namespace: "stand-in" }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

// Pyodide makes a shared buffer to sleep on. A page cannot sleep, and Chromium deprecates the buffer.
const unshareMemory = {
  name: "unshare-memory",
  setup({ onLoad }) {
    onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        "WebAssembly.Memory({shared:!0,",
        "WebAssembly.Memory({",
      ),
    }));
  },
};

const common = { bundle: true, minify: true, outdir, entryNames: "[name]", logLevel: "error" };
await build({ ...common, entryPoints: ["js/boot.js", "js/sw.js", "css/style.css"].map(source) });
const { metafile } = await build({
  ...common,
  entryPoints: ["js/runtime.js", "js/interpreter.js"].map(source),
  format: "esm",
  nodePaths: [modules],
  external: ["node:*", "ws"],
  plugins: [trimPyScript, unshareMemory],
  metafile: true,
});

const packageOf = (path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];
writeFileSync(
  join(outdir, "packages.json"),
  JSON.stringify([...new Set(Object.keys(metafile.inputs).flatMap(packageOf))]),
);
