/** Pairings and standings on paper, for a night with no phones. */

import { el, find } from "../dom.js";
import { locale, t } from "../i18n.js";
import { momentWords } from "./heading.js";
import { entrant, follow, tournament } from "./live.js";
import { patch } from "./patch.js";
import { standingsKey, standingsTable } from "./standings.js";
import { ending, hasPoints, isOpen, nameOf, roundName } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Round} from "./types.js" */

const form = find("#choices", HTMLFormElement);
const roundChoice = find("select", HTMLSelectElement, form);
const alphabet = new Intl.Collator(locale);

/** @param {string} title @param {Child[]} content */
const sheet = (title, ...content) =>
  el(
    "section",
    { class: "panel print-sheet" },
    el(
      "header",
      {},
      el("h2", {}, el("bdi", {}, tournament.name), " · ", title),
      el("p", { class: "hint" }, momentWords(tournament.now)),
    ),
    content,
  );

/** @param {string[]} columns @param {HTMLElement[]} rows */
const table = (columns, rows) =>
  el(
    "table",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        columns.map((label) => el("th", { scope: "col" }, label)),
      ),
    ),
    el("tbody", {}, rows),
  );

const tableLabel = () => t("ui.tournament.print.table");

/** With boxes to write the scores in. @param {Round} round */
function byTable({ pairs, byes }) {
  const [player, points] = [t("ui.tournament.standings.player"), t("ui.tournament.print.points")];
  const rows = pairs.map((pair) => {
    const note = !isOpen(pair) && ending(pair.entrants, pair);
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, pair.index + 1),
      pair.entrants.flatMap((id, side) => [
        el("td", {}, nameOf(id), side === 0 && note && el("div", { class: "hint" }, note)),
        el("td", { class: "box" }, hasPoints(pair) && pair.points?.[side]),
      ]),
    );
  });
  const resting = byes.map((id) =>
    el("tr", {}, el("td", {}, t("ui.tournament.bye")), el("td", { colspan: 4 }, nameOf(id))),
  );
  return table([tableLabel(), player, points, player, points], [...rows, ...resting]);
}

/** For finding one's table in a crowd. @param {Round} round */
function byName({ pairs, byes }) {
  const seats = pairs.flatMap(({ index, entrants }) =>
    entrants.map((id, side) => ({ id, at: String(index + 1), against: nameOf(entrants[1 - side]) })),
  );
  const rows = [...seats, ...byes.map((id) => ({ id, at: t("ui.tournament.bye"), against: null }))]
    .sort((one, other) => alphabet.compare(entrant(one.id).name, entrant(other.id).name))
    .map(({ id, at, against }) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, nameOf(id)),
        el("td", {}, el("b", {}, at)),
        el("td", {}, against),
      ),
    );
  return table([t("ui.tournament.standings.player"), tableLabel(), t("ui.tournament.opponent")], rows);
}

function draw() {
  const { rounds } = tournament;
  if (roundChoice.length !== rounds.length) {
    roundChoice.replaceChildren(...rounds.map((_, index) => el("option", {}, roundName(index + 1))));
    roundChoice.selectedIndex = rounds.length - 1;
  }
  form.hidden = !rounds.length;
  const wanted = new FormData(form);
  const round = rounds[roundChoice.selectedIndex];
  patch(
    find("#sheets"),
    round && wanted.has("tables") && sheet(roundChoice.value, byTable(round)),
    round && wanted.has("names") && sheet(roundChoice.value, byName(round)),
    wanted.has("standings") && sheet(t("ui.tournament.standings"), standingsTable(), standingsKey()),
  );
}

form.addEventListener("change", draw);
find("#print").addEventListener("click", () => print());
follow(draw);
