// Says why this browser cannot run the page. docs/hosting.md explains the oldest versions.
const TOO_OLD =
  "This browser is too old for Word Ladder, which needs Chrome or Edge 112, Firefox 113, " +
  "Safari 16.4, or a later one. On an iPhone or iPad, every browser needs iOS 16.4 or later.";
const SWITCHED_OFF =
  "Word Ladder needs WebAssembly, which is switched off in this browser. Lockdown Mode and " +
  "strict security settings do that. Allow it for this site, or use another browser.";

// A browser that knows of the second argument refuses one that is not a submit button.
function formDataKnowsSubmitter() {
  try {
    new FormData(document.createElement("form"), document.createElement("p"));
    return false;
  } catch {
    return true;
  }
}

// Gives "" if nothing is known to be missing.
export function whyUnsupported() {
  // Of all that the page needs, these came last: one to Firefox and Safari, the other to Chrome.
  if (!window.DecompressionStream || !formDataKnowsSubmitter()) return TOO_OLD;
  // Every browser that is new enough has WebAssembly, unless a setting hides it.
  if (!window.WebAssembly) return SWITCHED_OFF;
  return "";
}
