/** Taking an open seat. A stake, house rule or bot is confirmed first, since the list can move under a finger. */

import { currentPlayer } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { riskList, shortfallNotice } from "../new-table/risk.js";
import { explaining, takeSeat } from "../sit-down.js";
import { houseRuleCount, rulesList } from "../terms.js";
import { nameplate, termsLines } from "./rows.js";

/**
 * @param {import("./rows.js").Listing} table
 * @param {HTMLElement} problem
 */
export async function join(table, problem) {
  const sit = () => explaining(takeSeat(table.id), problem);
  // The table's own page has the way to register, which comes back to the seat.
  if (table.options.rated && currentPlayer()?.guest !== false) return location.assign(`/table/${table.id}`);
  const { stakes, terms } = table;
  const isBot = table.seats[0]?.bot_account;
  if (!stakes && !isBot && houseRuleCount(terms) === 0) return sit();

  const dialog = find("#sit", HTMLDialogElement);
  const confirm = find("[data-confirm]", HTMLButtonElement, dialog);
  // If the balance cannot be fetched, ask anyway: the server checks it on joining.
  const shortfall = stakes ? await shortfallNotice(stakes).catch(() => null) : null;
  const timeLimits = JSON.parse(dialog.dataset.timeLimits ?? "{}");
  const { clock } = table.options;
  const opener =
    table.seats[0] && el("p", {}, tParts("ui.lobby.against", { name: nameplate(table.seats[0]) }));
  fill(
    find("[data-terms]", HTMLElement, dialog),
    opener,
    termsLines(table),
    stakes && riskList(stakes),
    rulesList(terms),
    el("p", { class: "small" }, timeLimits[clock], " ", stakes && clock === "untimed" && timeLimits.staked),
    shortfall,
  );
  const question = stakes ? t("ui.lobby.sit.stake") : t("ui.lobby.sit.rules");
  fill(find("#sit-heading"), isBot ? t("ui.lobby.sit.bot") : question);
  confirm.disabled = shortfall !== null;
  confirm.onclick = () => {
    dialog.close();
    sit();
  };
  dialog.showModal();
  dialog.scrollTop = 0;
}
