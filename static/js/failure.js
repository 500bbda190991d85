// What is said when Python cannot say it. The way on is to reload, as the address holds the work.
import { element } from "./elements.js";

export function showFailure(message) {
  const box = element("failure");
  if (!box.hidden) return;
  element("busy").hidden = true;
  box.hidden = false;
  box.setAttribute("role", "alert");
  box.firstElementChild.textContent = message;
  box.lastElementChild.onclick = () => location.reload();
  box.scrollIntoView({ block: "nearest" });
}

export function clearFailure() {
  element("failure").hidden = true;
  element("failure").removeAttribute("role");
}
