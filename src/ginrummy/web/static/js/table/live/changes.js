/** After its first table, the socket is sent only what has changed. */

/**
 * @typedef {object} Changes Each path is like `seats.1.online`.
 * @property {number} seq
 * @property {Record<string, unknown>} set
 * @property {Record<string, unknown[]>} [add] Items for the ends of lists.
 * @property {string[]} [drop]
 * @property {number} [ack]
 */

/** Brings a table up to date, in place. @param {{seq: number}} table @param {Changes} changes */
export function applyChanges(table, { seq, set, add = {}, drop = [] }) {
  /** @param {string} path @returns {[any, string]} */
  const placeOf = (path) => {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    return [keys.reduce((part, key) => Reflect.get(part, key), table), last];
  };
  table.seq = seq;
  for (const [path, value] of Object.entries(set)) Reflect.set(...placeOf(path), value);
  for (const [path, items] of Object.entries(add)) Reflect.get(...placeOf(path)).push(...items);
  for (const path of drop) Reflect.deleteProperty(...placeOf(path));
}
