// Called after the first answer, so that filling the cache never competes with it.
export async function keepOffline() {
  const { build } = document.getElementById("files").dataset;
  try {
    if (!build || !navigator.serviceWorker) return;
    await navigator.serviceWorker.register("./sw.js");
    const tell = () => navigator.serviceWorker.controller?.postMessage(build);
    navigator.serviceWorker.oncontrollerchange = tell;
    tell();
  } catch (error) {
    console.warn("The site cannot be kept for offline use here.", error);
  }
}
