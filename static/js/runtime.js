// Starts Pyodide, then PyScript, and gives Python the two libraries that it drives.
import { createStore, del, get, keys, set } from "idb-keyval";
import { Idiomorph } from "idiomorph";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";

const { wordLadder } = globalThis;

wordLadder.python = loadPyodide({
  createPyodideModule,
  indexURL: new URL("./static/", location.href).href,
  lockFileContents: { info: lock.info, packages: {} },
});

// Morphing keeps focus, scroll and open sections. Unless it is `fresh`, it also keeps what was
// typed into a field whose markup has not changed, or that is being typed into now.
wordLadder.morph = (region, html, fresh) => {
  const isInUse = (old, next) =>
    old === document.activeElement && old.matches("input, textarea") && old.name === next.name;
  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, next) => fresh || !(old.isEqualNode(next) || isInUse(old, next)),
      beforeAttributeUpdated: (name, _, change) => name !== "open" || change !== "remove",
    },
  });
};

// A browser that blocks storage must still solve.
let shelf;
wordLadder.lists = async (operation, ...args) => {
  shelf ??= createStore("word-ladder", "lists");
  return { del, get, keys, set }[operation](...args, shelf);
};

wordLadder.lists("keys").catch(() => {}); // opening is slow, and need not wait for Python

const { hooks } = await import("@pyscript/core");
// This hook is compiled with Function(), which the policy forbids, and serves only workers.
hooks.worker.onBeforeRunAsync.clear();
hooks.main.onReady.add(({ io }) => (io.stderr = wordLadder.fail));
await wordLadder.python;
