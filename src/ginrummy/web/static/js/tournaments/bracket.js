/** A knockout, drawn as a tree from the first round to the final. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { entrant, tournament } from "./live.js";
import { hasPoints, isOpen, nameOf, roundName, tableNumber } from "./words.js";

/** @import {Pair} from "./types.js" */
/** @typedef {{ ids: (string | undefined)[], pair?: Pair, bye?: boolean }} Match */

/** Every match of every round, with those who are known to be in it. */
function matches() {
  const { rounds, round_count } = tournament;
  const count = round_count ?? 0;
  /** @type {Match[][]} */
  const columns = Array.from({ length: count }, (_, round) =>
    Array.from({ length: 2 ** (count - round - 1) }, () => ({ ids: [] })),
  );
  /** @param {number} round From 0. @param {string} id */
  const place = (round, id) => {
    const line = (entrant(id).line ?? 0) >> round;
    const match = columns[round][line >> 1];
    match.ids[line & 1] = id;
    return match;
  };
  rounds.forEach(({ pairs, byes }, round) => {
    for (const id of byes) place(round, id).bye = true;
    for (const pair of pairs) for (const id of pair.entrants) place(round, id).pair = pair;
  });
  const { pairs, byes } = rounds[rounds.length - 1];
  if (rounds.length < count)
    for (const id of [...byes, ...pairs.flatMap(({ goes_on }) => goes_on ?? [])]) place(rounds.length, id);
  return columns;
}

/** @param {Match} match */
function matchBox({ ids, pair, bye }) {
  const lines = [ids[0], ids[1]].map((id) => {
    if (id === undefined) return el("span", { class: "line empty" }, bye && t("ui.tournament.bye"));
    const through = bye || pair?.goes_on === id;
    const classes = [
      "line",
      through && "won",
      pair?.goes_on && !through && "out",
      id === tournament.you.entrant && "mine",
    ];
    const points = pair && hasPoints(pair) ? pair.points?.[pair.entrants.indexOf(id)] : null;
    return el(
      "span",
      { class: classes.filter(Boolean).join(" ") },
      el("small", { title: t("ui.tournament.bracket.seed") }, entrant(id).seed),
      nameOf(id),
      pair &&
        through &&
        el("span", { class: "tick", role: "img", "aria-label": t("ui.tournament.game.winner") }, "✓"),
      el("b", {}, points),
    );
  });
  const live = pair && isOpen(pair);
  const href = live && pair.table ? `/table/${pair.table}` : null;
  const box = { class: `match ${live ? "live" : ""}` };
  const table = live && tournament.cards === "real" && tableNumber(pair);
  return el("li", {}, href ? el("a", { ...box, href }, lines) : el("div", box, lines, table));
}

/** From here on, a bracket fits a wide screen. */
export const firstOfLastSixteen = () => Math.max(1, (tournament.round_count ?? 0) - 3);

/** @param {number} firstRound The rounds before it are left out. */
export function bracket(firstRound) {
  const columns = matches().map((round, index) =>
    el(
      "div",
      { class: "bracket-round" },
      el("h3", {}, roundName(index + 1)),
      el("ol", {}, round.map(matchBox)),
    ),
  );
  return el(
    "div",
    { class: "bracket", tabindex: 0, role: "group", "aria-label": t("ui.tournament.bracket") },
    columns.slice(firstRound - 1),
  );
}
