// What has been typed into each game while Python starts. It survives a reload of the tab.
const KEY = "word-ladder/typing";
const NOTHING = { entered: [], typed: "", position: null };

const bySlot = new Map();
try {
  for (const [slot, typing] of JSON.parse(sessionStorage[KEY])) bySlot.set(slot, typing);
} catch {
  // Nothing was typed, or storage is blocked.
}

function save() {
  try {
    if (bySlot.size) sessionStorage[KEY] = JSON.stringify([...bySlot]);
    else sessionStorage.removeItem(KEY);
  } catch {
    // It lasts until the page closes.
  }
}

export function typingIn(slot) {
  return bySlot.get(slot) ?? NOTHING;
}

export function keepTyping(slot, typing) {
  bySlot.set(slot, typing);
  save();
}

// Hands a game's typing to Python, as the fields of an address.
export function takeTyping(slot) {
  const typing = bySlot.get(slot);
  if (!bySlot.delete(slot)) return "";
  save();
  return `?${new URLSearchParams({ ...typing, position: typing.position ?? "" })}`;
}
