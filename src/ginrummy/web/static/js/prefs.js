/** This browser's preferences. Where storage is refused or full, they last until the page is left. */

const PREFIX = "ginrummy.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} fallback Also used when what is stored is of another type.
 * @returns {Value}
 */
export function getPref(name, fallback) {
  const value = unsaved.has(name) ? unsaved.get(name) : stored(name);
  const usable = value !== null && (fallback === null || typeof value === typeof fallback);
  return usable ? /** @type {Value} */ (value) : fallback;
}

/**
 * @param {string} name
 * @param {unknown} value Anything that JSON holds; null forgets it.
 */
export function setPref(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  applyPack();
}

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

function applyPack() {
  document.documentElement.classList.toggle("four-colour", getPref("fourColour", false));
}

applyPack();
window.addEventListener("storage", applyPack);
