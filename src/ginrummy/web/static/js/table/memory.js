/** What this browser remembers about a table from one page load to the next. */

const PREFIX = "ginrummy.table.";
const INDEX_KEY = "ginrummy.tables";
const TABLES_KEPT = 40;

/** Stands in for storage that the browser refuses. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} key @param {object} value */
function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} tableId */
function forgetOldTables(tableId) {
  const visits = Object.entries({ ...read(INDEX_KEY), [tableId]: Date.now() }).sort((a, b) => b[1] - a[1]);
  for (const [id] of visits.splice(TABLES_KEPT)) localStorage.removeItem(PREFIX + id);
  write(INDEX_KEY, Object.fromEntries(visits));
}

/** Reads and writes go straight to storage, so that two tabs on one table share what they know. */
export class Memory {
  #key;

  /** @param {string} tableId */
  constructor(tableId) {
    this.#key = PREFIX + tableId;
    forgetOldTables(tableId);
  }

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  get(name, otherwise) {
    return read(this.#key)[name] ?? otherwise;
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    write(this.#key, { ...read(this.#key), [name]: value });
  }
}
