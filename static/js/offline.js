// Called after the first answer, so that filling the cache never competes with it.
export async function keepOffline() {
  // The one-file copy names no build, because it has no other files to keep.
  const { build } = document.getElementById("files").dataset;
  try {
    const { serviceWorker } = navigator;
    if (!build || !serviceWorker) return;
    await serviceWorker.register("./sw.js");

    // The worker removes older builds once it hears from a page of its own build.
    const announceBuild = () => serviceWorker.controller?.postMessage(build);
    serviceWorker.oncontrollerchange = announceBuild;
    announceBuild();
  } catch (error) {
    console.warn("The site cannot be kept for offline use here.", error);
  }
}
