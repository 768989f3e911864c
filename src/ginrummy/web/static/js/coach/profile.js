/** The kinds of mistake that cost this player most, each with its lesson. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";

/** @typedef {{label: string, lesson: number, count: number, loss: number}} Kind */

const MAX_SHOWN = 5;

/** @param {number} games @param {Kind[]} kinds */
function costs(games, kinds) {
  const reviewed = games === 1 ? "your one reviewed game" : `your last ${games} reviewed games`;
  if (!games) return [el("p", {}, "Review a finished game, and this will show which habits cost you most.")];
  if (!kinds.length) return [el("p", {}, `The coach found no clear mistake in ${reviewed}.`)];
  const rows = kinds
    .slice(0, MAX_SHOWN)
    .map(({ label, lesson, count, loss }) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, el("a", { href: `/lessons/${lesson}` }, label)),
        el("td", { class: "number" }, count),
        el("td", { class: "number" }, Math.round(loss)),
      ),
    );
  const numbers = ["Times", "Points"].map((heading) => el("th", { class: "number" }, heading));
  return [
    el("p", {}, `From ${reviewed}. Each links to its lesson.`),
    el("table", {}, el("thead", {}, el("tr", {}, el("th", {}, "Mistake"), numbers)), el("tbody", {}, rows)),
  ];
}

try {
  const { games, kinds } = await request("GET", "/me/mistakes");
  fill(find("#mistakes"), costs(games, kinds));
} catch (error) {
  fill(find("#mistakes"), el("p", { role: "alert" }, messageOf(error)));
}
