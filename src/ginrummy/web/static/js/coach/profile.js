/** The kinds of mistake that cost this player most, each with its lesson. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {{label: string, lesson: number, count: number, loss: number}} Kind */

const MAX_SHOWN = 5;

/** @param {number} games @param {Kind[]} kinds */
function costs(games, kinds) {
  if (!games) return [el("p", {}, t("ui.mistakes.no-reviews"))];
  if (!kinds.length) return [el("p", {}, t("ui.mistakes.none", { count: games }))];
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
  const numbers = [t("ui.mistakes.times"), t("ui.mistakes.points")].map((heading) =>
    el("th", { class: "number" }, heading),
  );
  return [
    el("p", {}, t("ui.mistakes.source", { count: games })),
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, el("th", {}, t("ui.mistakes.kind")), numbers)),
      el("tbody", {}, rows),
    ),
  ];
}

try {
  const { games, kinds } = await request("GET", "/me/mistakes");
  fill(find("#mistakes"), costs(games, kinds));
} catch (error) {
  fill(find("#mistakes"), el("p", { role: "alert" }, messageOf(error)));
}
