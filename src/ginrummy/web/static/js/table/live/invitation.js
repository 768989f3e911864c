/** The table's address, for a friend to sit down. */

import { formatMoney } from "../../money.js";
import { shareLink } from "../../share-link.js";
import { rulesText, stakeWords, termsTitle } from "../../terms.js";
import { tableId } from "./page.js";

/** @import {Terms} from "../../terms.js" */

/** What goes with the link. @param {Terms} terms */
function message(terms) {
  const stake = terms.stake ? ` · ${stakeWords(terms, formatMoney)} (play money)` : "";
  return ["Will you play Gin Rummy with me?", termsTitle(terms) + stake, rulesText(terms)].join("\n");
}

/** @param {Terms} terms */
export function invitation(terms) {
  const title = "A game of Gin Rummy";
  return shareLink(tableId, { page: "table", label: "Invitation link", title, text: message(terms) });
}
