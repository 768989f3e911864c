/** The table's address, for a friend to sit down. */

import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { shareLink } from "../../share-link.js";
import { rulesText, stakeWords, termsTitle } from "../../terms.js";
import { tableId } from "./page.js";

/** @import {Terms} from "../../terms.js" */

/** What goes with the link. @param {Terms} terms */
function message(terms) {
  const stake = terms.stake
    ? ` · ${t("ui.terms.play-money", { stake: stakeWords(terms, formatMoney) })}`
    : "";
  return [t("ui.invitation.message"), termsTitle(terms) + stake, rulesText(terms)].join("\n");
}

/** @param {Terms} terms */
export function invitation(terms) {
  const title = t("ui.invitation.title");
  return shareLink(tableId, { page: "table", label: t("ui.invitation.link"), title, text: message(terms) });
}
