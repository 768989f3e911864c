/** A table of daily deals: which hand of the five this is, and the way to the day's results. */

import { el, fill, find } from "../../dom.js";
import { t } from "../../i18n.js";
import { gameType } from "../../rules.js";
import { board, onTable } from "./page.js";

/** @import {Table} from "../types.js" */

const line = el("p", { class: "round-clock", hidden: true });
find("#felt").before(line);

/** @param {NonNullable<Table["daily"]>} day */
const pageOf = ({ date }) => `/daily/${date}`;

/** @param {Table} table */
export const resultsLink = ({ daily }) =>
  daily ? el("a", { class: "button primary", href: pageOf(daily) }, t("ui.daily.compare")) : null;

onTable(({ daily, deal, status, view }) => {
  if (!daily) return;
  if (status === "finished" && !deal) return location.replace(pageOf(daily));
  line.hidden = false;
  const total = gameType(view.terms).deals ?? 0;
  fill(line, t("ui.daily.hand-of", { number: (deal?.index ?? 0) + 1, total }));
});

board.extend({
  actions: ({ table: { status, daily } }) =>
    status === "finished" && daily
      ? [{ id: "results", label: [t("ui.daily.results")], run: () => location.assign(pageOf(daily)) }]
      : [],
});
