// PyScript's `interpreter`. Python is already starting by the time PyScript asks for it.
export async function loadPyodide() {
  const python = await globalThis.wordLadder.python;
  await globalThis.wordLadder.fetchedAhead();
  return python;
}
