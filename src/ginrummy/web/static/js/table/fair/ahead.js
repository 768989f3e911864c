/** Accepting a game by days deals it at once, so this browser's randomness goes with the acceptance. */

import { request } from "../../api.js";
import { Memory } from "../memory.js";
import { Witness } from "./witness.js";

/** The body for joining a table. @param {string} tableId @returns {Promise<{contribution?: string}>} */
export async function joiningBody(tableId) {
  /** @type {import("../types.js").Table} */
  const table = await request("GET", `/tables/${tableId}`);
  if (table.status !== "waiting" || !table.shuffle.ahead || table.view.seat !== null) return {};
  const witness = new Witness(new Memory(tableId));
  witness.observe(table);
  return { contribution: witness.contribute(table, 1) };
}
