/** The page for a projector or a television. Lists that are too long for it turn their own pages. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { bracket, firstOfLastSixteen } from "./bracket.js";
import { follow, tournament } from "./live.js";
import { patch } from "./patch.js";
import { standingsTable } from "./standings.js";
import { hasPoints, isOpen, nameOf, nextDeadline, stage, tableNumber } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Pair} from "./types.js" */

const PAGE_MS = 10_000;
// At 1080 lines, this many rows leave letters 40 px high.
const MAX_ROWS = 13;
const MIN_ROWS = 8;
const NAME_COLUMNS = 2;

const hold = find("#hold", HTMLButtonElement);
let turns = 0;

/**
 * Shows the present page of a list, with the rows spread evenly over its pages.
 * @param {string} selector
 * @param {string} title
 * @param {number} count
 * @param {(from: number, to: number) => Child} content
 */
function board(selector, title, count, content, columns = 1) {
  const pages = Math.max(1, Math.ceil(count / columns / MAX_ROWS));
  const rows = Math.ceil(count / columns / pages);
  const page = turns % pages;
  const section = find(selector);
  section.hidden = false;
  section.style.setProperty("--rows", String(Math.max(MIN_ROWS, rows)));
  const folio =
    pages > 1 &&
    el("span", { class: "folio" }, t("ui.tournament.wall.page", { number: page + 1, total: pages }));
  patch(section, el("h2", {}, title, folio), content(page * rows * columns, (page + 1) * rows * columns));
  if (pages > 1) hold.hidden = false;
}

/** A long name is set smaller, since its end may be all that tells two players apart. @param {string} id */
function fittedName(id) {
  const name = nameOf(id);
  name.style.setProperty("--letters", String(name.textContent?.length));
  return name;
}

/** @param {Pair} pair */
function gameRow(pair) {
  const [first, second] = pair.entrants.map((id, side) =>
    el("td", { class: pair.winner === side ? "won" : null }, fittedName(id)),
  );
  const versus = isOpen(pair) ? t("ui.tournament.wall.versus") : "–";
  const score = hasPoints(pair) ? pair.points?.join("–") : versus;
  const number = tournament.format !== "ladder" && tableNumber(pair);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, number),
    first,
    el("td", { class: isOpen(pair) ? "versus muted" : "versus" }, score),
    second,
  );
}

/** @param {string} id */
const byeRow = (id) =>
  el(
    "tr",
    {},
    el("td"),
    el("td", {}, fittedName(id)),
    el("td", { class: "muted", colspan: 2 }, t("ui.tournament.bye")),
  );

/** @param {string} title @param {Pair[]} pairs @param {string[]} byes */
function gamesBoard(title, pairs, byes) {
  const rows = [...pairs.map(gameRow), ...byes.map(byeRow)];
  board("#games", title, rows.length, (from, to) =>
    el("table", { class: "wall-games" }, el("tbody", {}, rows.slice(from, to))),
  );
}

const standingsBoard = () =>
  board("#standings", t("ui.tournament.standings"), tournament.standings.length, (from, to) =>
    standingsTable({ range: [from, to], name: fittedName }),
  );

function boards() {
  const { status, format, rounds, entrants, challenges, cancelled } = tournament;
  const round = rounds.at(-1);
  if (cancelled) return;
  if (format === "ladder") {
    const open = challenges.filter(isOpen);
    const results = challenges.filter((each) => !isOpen(each)).reverse();
    const latest = [...open, ...results].slice(0, Math.max(MAX_ROWS, open.length));
    if (latest.length) gamesBoard(t("ui.tournament.ladder.challenges"), latest, []);
    else find("#invitation").hidden = false;
    standingsBoard();
  } else if (!round) {
    find("#invitation").hidden = false;
    const names = (/** @type {number} */ from, /** @type {number} */ to) =>
      el(
        "ul",
        { class: "wall-names" },
        entrants.slice(from, to).map(({ id }) => el("li", {}, fittedName(id))),
      );
    board(
      "#standings",
      t("ui.tournament.players", { count: entrants.length }),
      entrants.length,
      names,
      NAME_COLUMNS,
    );
  } else if (format !== "knockout") {
    if (status === "playing") gamesBoard(t("ui.tournament.wall.pairings"), round.pairs, round.byes);
    standingsBoard();
  } else {
    const firstRound = firstOfLastSixteen();
    if (rounds.length < firstRound)
      return gamesBoard(t("ui.tournament.wall.pairings"), round.pairs, round.byes);
    find("#games").hidden = false;
    patch(
      find("#games"),
      el("h2", { class: "visually-hidden" }, t("ui.tournament.bracket")),
      bracket(firstRound),
    );
  }
}

function draw() {
  const { name, paused, takes_entries } = tournament;
  patch(find("#name"), name);
  patch(find("#stage"), stage());
  const [label, time] = nextDeadline() ?? [];
  patch(find("#clock"), el("small", {}, paused ? t("ui.tournament.wall.paused") : label), time);
  find("#clock").classList.toggle("paused", paused);
  for (const part of [hold, ...find(".wall-boards").querySelectorAll("section")]) part.hidden = true;
  boards();
  find("#scan-to-enter").hidden = !takes_entries;
  find("#scan-to-follow").hidden = takes_entries;
  find("#corner-code").hidden = !find("#invitation").hidden;
}

hold.addEventListener("click", () =>
  hold.setAttribute("aria-pressed", String(hold.matches("[aria-pressed=false]"))),
);
find("#full-screen").hidden = !document.fullscreenEnabled;
find("#full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
setInterval(() => {
  if (hold.matches("[aria-pressed=false]")) turns += 1;
  draw();
}, PAGE_MS);
follow(draw);
