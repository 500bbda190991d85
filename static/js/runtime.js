// Starts Pyodide, then PyScript, and gives Python the two libraries that it drives.
import { createStore, del, get, keys, set } from "idb-keyval";
import { Idiomorph } from "idiomorph";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const { wordLadder } = globalThis;

// This is the patch "no-stack-switching". Where it can, Pyodide runs Python on separate stacks
// (JSPI). Chromium's heap profiler reads past the end of those, which crashes the tab. Only
// run_sync needs them, and the page does not use it.
delete WebAssembly.Suspending;

// Python starts now, without waiting for PyScript. interpreter.js hands PyScript this promise.
wordLadder.python = loadPyodide({
  createPyodideModule,
  indexURL: new URL("./static/", location.href).href,
  lockFileContents: { info, packages: {} }, // The page installs no packages.
});

const TYPED_IN = "input:not([type=range]), input:active, textarea"; // A slider, only while it is held.

function isBeingTypedIn(oldNode, newNode) {
  const isFocusedField = oldNode === document.activeElement && oldNode.matches(TYPED_IN);
  return isFocusedField && oldNode.name === newNode.name;
}

// Morphing keeps focus, scroll and open sections. `keepEdits` spares what was typed into a field
// whose markup has not changed, and `keepTyping` spares the field that is being typed into now.
wordLadder.morph = (region, html, { keepEdits, keepTyping } = {}) => {
  function shouldUpdateNode(oldNode, newNode) {
    if (keepEdits && oldNode.isEqualNode(newNode)) return false;
    return !(keepTyping && isBeingTypedIn(oldNode, newNode));
  }

  function shouldUpdateAttribute(name, _element, change) {
    const wouldCloseSection = name === "open" && change === "remove";
    return !wouldCloseSection;
  }

  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: shouldUpdateNode,
      beforeAttributeUpdated: shouldUpdateAttribute,
    },
  });
};

const setUtf8 = (key, bytes, store) => set(key, new TextDecoder().decode(bytes), store);
const LIST_OPERATIONS = { del, get, keys, setUtf8 };
let listStore;

// The store is opened in here, so that a browser that blocks storage fails only this call.
wordLadder.lists = async (operation, ...args) => {
  listStore ??= createStore("word-ladder", "lists");
  return LIST_OPERATIONS[operation](...args, listStore);
};

// Opening the store is slow, so it begins while Python starts. Python reports a failure later.
wordLadder.lists("keys").catch(() => {});

const { hooks } = await import("@pyscript/core");

// This is the patch "no-worker-hook". The hook serves only workers, but PyScript compiles it on
// every page with Function(), which the Content Security Policy forbids.
hooks.worker.onBeforeRunAsync.clear();

// PyScript reports an error in the page's Python script here, and nowhere else.
hooks.main.onReady.add(({ io }) => {
  io.stderr = wordLadder.fail;
});

// If Python cannot start, this makes the import of this module fail, which boot.js reports.
await wordLadder.python;
