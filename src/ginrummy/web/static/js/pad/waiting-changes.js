/**
 * Changes that the room has not yet taken. Each has a storage key of its own, so that they survive a reload,
 * and two tabs never overwrite each other's. Where storage is refused, they last until the page is left.
 */

/** @import {Counts} from "./types.js" */
/**
 * @typedef {{add?: Counts, correct?: {id: string, counts: Counts}, remove?: string}} Edit
 * @typedef {Edit & {key: string, seq: number}} Change
 */

const PREFIX = "ginrummy.pad-change.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** crypto.randomUUID is missing on pages served over plain HTTP. The time keeps keys in the order made. */
export function newKey() {
  const random = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36));
  return [Date.now().toString(36), ...random].join("-");
}

/** @param {string} prefix @returns {[name: string, text: string][]} */
function storedUnder(prefix) {
  /** @type {[string, string][]} */
  const entries = [...unsaved];
  try {
    entries.push(...Object.entries(localStorage));
  } catch {
    // Only those in memory are left.
  }
  return [...new Map(entries)].filter(([name]) => name.startsWith(prefix));
}

/** The sheets that have changes waiting. */
export function padsWithChanges() {
  return [...new Set(storedUnder(PREFIX).map(([name]) => name.slice(PREFIX.length).split(".")[0]))];
}

export class WaitingChanges {
  #prefix;

  /** @param {string} padId */
  constructor(padId) {
    this.#prefix = `${PREFIX}${padId}.`;
  }

  /** @returns {Change[]} In the order that they are to be sent. */
  get all() {
    const changes = storedUnder(this.#prefix).map(([, text]) => JSON.parse(text));
    return changes.sort((one, another) => one.seq - another.seq || (one.key < another.key ? -1 : 1));
  }

  /** False if leaving the page would lose one. */
  get areSafe() {
    return unsaved.size === 0;
  }

  /** @param {Change} change */
  put(change) {
    const name = this.#prefix + change.key;
    try {
      localStorage.setItem(name, JSON.stringify(change));
      unsaved.delete(name);
    } catch {
      unsaved.set(name, JSON.stringify(change));
    }
  }

  /** @param {Change} change */
  drop({ key }) {
    if (!unsaved.delete(this.#prefix + key)) localStorage.removeItem(this.#prefix + key);
  }
}
