/** Who has not yet come to their table, so that the director can fetch them before they lose the game. */

import { request } from "../api.js";
import { entrant, tournament } from "./live.js";
import { openGames } from "./words.js";

/** @import {Table} from "../table/types.js" */

const CHECK_MS = 5_000;
// A larger field is gone through in turns, to stay well within the limit on requests.
const MAX_TABLES_A_CHECK = 20;

/** @type {Map<string | null, string[]>} The players whom each table awaits. The longest unchecked is first. */
const awaited = new Map();

/** @returns {string[]} Entrants. */
export const notYetArrived = () =>
  openGames().flatMap(({ entrants, table }) =>
    entrants.filter((id) => awaited.get(table)?.includes(entrant(id).player ?? "")),
  );

/** A table is asked about only until it has dealt. */
function tablesToCheck() {
  const checked = [...awaited.keys()];
  return openGames()
    .flatMap(({ table }) => (table && awaited.get(table)?.length !== 0 ? [table] : []))
    .sort((one, other) => checked.indexOf(one) - checked.indexOf(other))
    .slice(0, MAX_TABLES_A_CHECK);
}

/** Arrivals are not changes to the tournament, so its socket does not tell of them. @param {() => void} redraw */
export function watchArrivals(redraw) {
  async function check() {
    const tables = tournament.you.directs && !document.hidden ? tablesToCheck() : [];
    for (const id of tables) {
      /** @type {Table | null} The page says by itself when the connection is lost. */
      const table = await request("GET", `/tables/${id}`).catch(() => null);
      if (!table) break;
      const missing = table.deal ? [] : table.seats.flatMap((seat) => (seat && !seat.ready ? [seat.id] : []));
      awaited.delete(id);
      awaited.set(id, missing);
    }
    if (tables.length) redraw();
    setTimeout(check, CHECK_MS);
  }
  setTimeout(check, CHECK_MS);
}
