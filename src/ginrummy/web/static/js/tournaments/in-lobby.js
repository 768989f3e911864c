/** The lobby's few tournaments that are on or coming. */

import { request } from "../api.js";
import { everyTournament, showRows } from "./rows.js";

const MAX_SHOWN = 4;
const REFRESH_MS = 60_000;

async function refresh() {
  // The lobby has its own notice for a lost connection.
  const lists = document.hidden ? null : await request("GET", "/tournaments").catch(() => null);
  if (!lists) return;
  const coming = everyTournament(lists).filter(({ status }) => status !== "finished");
  showRows("#tournaments", coming.slice(0, MAX_SHOWN));
}

document.addEventListener("visibilitychange", refresh);
setInterval(refresh, REFRESH_MS);
void refresh();
