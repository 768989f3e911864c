/** Tournaments in a list. */

import { el, fill, find } from "../dom.js";
import { locale, t } from "../i18n.js";
import { formatMoney } from "../money.js";
import { momentWords, outline, statusWords } from "./heading.js";

/** @import {ListedTournament} from "./types.js" */
/** @typedef {{ listed: ListedTournament[], mine: ListedTournament[] }} Lists */

/** Each tournament once, the caller's first. @param {Lists} lists */
export const everyTournament = ({ listed, mine }) => [
  ...new Map([...mine, ...listed].map((each) => [each.id, each])).values(),
];

/** @param {ListedTournament} tournament */
function row(tournament) {
  const { id, name, status, starts_at, created_at, entrant_count, fee_amount, you } = tournament;
  const date = new Date(starts_at ?? created_at);
  const part = (/** @type {Intl.DateTimeFormatOptions} */ options) =>
    date.toLocaleDateString(locale, options);
  const dated = starts_at !== null || status === "finished";
  const leaf = dated ? [el("small", {}, part({ month: "short" })), date.getDate()] : "♠";
  const facts = [
    status === "open" && starts_at !== null && momentWords(starts_at),
    fee_amount > 0 && t("ui.tournament.list.fee", { amount: formatMoney(fee_amount) }),
  ].filter(Boolean);
  return el(
    "li",
    {},
    el(
      "a",
      { class: "tournament-row", href: `/tournaments/${id}` },
      el("span", { class: "leaf", "aria-hidden": status !== "finished" }, leaf),
      el(
        "span",
        {},
        el("strong", {}, el("bdi", {}, name)),
        el("span", { class: `badge ${status}` }, statusWords(tournament)),
        you.entrant !== null &&
          status !== "finished" &&
          el("span", { class: "badge" }, t("ui.tournament.next.entered")),
        facts.length > 0 && el("span", { class: "when" }, facts.join(" · ")),
        el("span", { class: "hint" }, outline(tournament, entrant_count)),
      ),
    ),
  );
}

/** A section with nothing to list is hidden. @param {string} selector @param {ListedTournament[]} tournaments */
export function showRows(selector, tournaments) {
  find(selector).hidden = !tournaments.length;
  fill(find(`${selector} ul`), tournaments.map(row));
}
