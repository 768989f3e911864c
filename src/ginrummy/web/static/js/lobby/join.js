/** Taking an open seat. A stake is confirmed first, since the list can move under a finger. */

import { currentPlayer } from "../api.js";
import { el, fill, find } from "../dom.js";
import { riskList, shortfallNotice } from "../new-table/risk.js";
import { sitDown } from "../sit-down.js";
import { fullTerms, nameplate } from "./rows.js";

/**
 * @param {import("./rows.js").Listing} table
 * @param {HTMLElement} problem
 */
export async function join(table, problem) {
  const sit = () => sitDown(`/tables/${table.id}/join`, undefined, problem);
  // The table's own page has the way to register, which comes back to the seat.
  if (table.options.rated && currentPlayer()?.guest !== false) return location.assign(`/table/${table.id}`);
  if (!table.stakes) return sit();

  const dialog = find("#sit", HTMLDialogElement);
  const confirm = find("[data-confirm]", HTMLButtonElement, dialog);
  // If the balance cannot be fetched, ask anyway: the server checks it on joining.
  const shortfall = await shortfallNotice(table.stakes).catch(() => null);
  const timeLimits = JSON.parse(dialog.dataset.timeLimits ?? "{}");
  const { clock } = table.options;
  const opener = table.seats[0] && el("p", {}, "Against ", nameplate(table.seats[0]));
  fill(
    find("[data-terms]", HTMLElement, dialog),
    opener,
    fullTerms(table),
    riskList(table.stakes),
    el("p", { class: "small" }, timeLimits[clock], " ", clock === "untimed" && timeLimits.staked),
    shortfall,
  );
  confirm.disabled = shortfall !== null;
  confirm.onclick = () => {
    dialog.close();
    sit();
  };
  dialog.showModal();
}
