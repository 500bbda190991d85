// What is said when Python cannot say it. The way on is to reload, as the address holds the work.
import { element } from "./elements.js";
import { preload } from "./files.js";
import { _ } from "./language.js";

const MENDING_LIMIT_MS = 2000;

// The browser itself loads these two. Loading them here gets rid of a bad copy in its cache, which
// is worth a moment, but not the wait for a stalled network.
async function tryAgain() {
  const mended = Promise.allSettled(["runtime.js", "interpreter.js"].map((name) => preload(name)));
  const outOfTime = new Promise((resolve) => setTimeout(resolve, MENDING_LIMIT_MS));
  await Promise.race([mended, outOfTime]);
  location.reload();
}

export function showFailure(message) {
  const box = element("failure");
  if (!box.hidden) return;
  element("busy").hidden = true;
  box.hidden = false;
  box.setAttribute("role", "alert");
  box.firstElementChild.textContent = _(message);
  box.lastElementChild.onclick = tryAgain;
  box.scrollIntoView({ block: "nearest" });
}

export function clearFailure() {
  element("failure").hidden = true;
  element("failure").removeAttribute("role");
}
