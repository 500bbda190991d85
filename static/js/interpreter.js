// PyScript's `interpreter`. Python is already starting by the time PyScript asks for it.
export const loadPyodide = () => globalThis.wordLadder.python;
