/** A round's games, as a card each. The director types real-card scores straight into them. */

import { messageOf } from "../api.js";
import { el, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { plainName } from "../players/name.js";
import { action, button } from "./controls.js";
import { momentWords } from "./heading.js";
import { change, tournament } from "./live.js";
import { RoundTurner } from "./round-turner.js";
import { endingOf, openScoreForm, pairPath, pointsIn, pointsInput } from "./score-form.js";
import { ending, hasPoints, isOpen, nameOf, namesOf, roundName, scoreWords, tableNumber } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Pair} from "./types.js" */

const turner = new RoundTurner(() => tournament.rounds.length);

/** @param {() => void} redraw @returns {Child[]} */
export function roundView(redraw) {
  const { number } = turner;
  const { pairs, byes } = tournament.rounds[number - 1];
  const open = pairs.filter(isOpen).length;
  return [
    turner.heading(roundName(number), redraw),
    open > 0 && el("p", { class: "hint" }, stillPlaying(open)),
    el(
      "ul",
      { class: "games" },
      pairs.map((pair) => gameCard(number, pair)),
    ),
    byes.length > 0 && el("p", {}, byeWords(byes)),
  ];
}

/** @param {number} count */
export const stillPlaying = (count) => t("ui.tournament.round.open-games", { count });

/** @param {string[]} byes */
const byeWords = (byes) => tParts("ui.tournament.round.byes", { count: byes.length, names: namesOf(byes) });

/** @param {number} round @param {Pair} pair @param {{ note: Child[], actions: Child[] }} [waiting] For a game not yet begun. */
export function gameCard(round, pair, waiting) {
  const { you, cards } = tournament;
  const typing = mayScore() && cards === "real" && isOpen(pair) && !waiting;
  const sides = pair.entrants.map((id, side) =>
    el(
      "div",
      { class: pair.winner === side ? "side won" : "side" },
      nameOf(id),
      pair.winner === side &&
        el("span", { class: "tick", role: "img", "aria-label": t("ui.tournament.game.winner") }, "✓"),
      typing ? pointsInput(pair, side) : hasPoints(pair) && el("b", {}, pair.points?.[side]),
    ),
  );
  const note = waiting?.note ?? (isOpen(pair) ? progress(pair) : ending(pair.entrants, pair));
  const body = [
    round > 0 && tableNumber(pair),
    el("div", { class: "sides" }, sides),
    el("div", { class: "game-actions" }, waiting?.actions ?? actions(round, pair, typing)),
  ];
  const mine = you.entrant !== null && pair.entrants.includes(you.entrant);
  return el(
    "li",
    { class: mine ? "game mine" : "game", "data-key": `${round}/${pair.index}` },
    typing
      ? el("form", { class: "game-body", autocomplete: "off", onsubmit: saveTyped(round, pair) }, body)
      : el("div", { class: "game-body" }, body),
    note && el("p", { class: pair.disputed ? "hint bad" : "hint" }, note),
    isOpen(pair) && mayScore() && reports(round, pair),
    pair.corrections.map(({ by, at, before }) => {
      const values = { name: plainName(by), time: momentWords(at), score: scoreWords(pair.entrants, before) };
      return el("p", { class: "hint correction" }, tParts("ui.tournament.game.corrected", values));
    }),
  );
}

const mayScore = () => tournament.you.directs && !tournament.cancelled;

/** @param {Pair} pair */
function progress(pair) {
  if (pair.disputed) return [t("ui.tournament.game.disputed")];
  if (pair.reports.some(Boolean)) return [t("ui.tournament.game.reported")];
  return pair.tied_table === null ? null : [t("ui.tournament.game.decider")];
}

/** What each player says, for the director to accept. @param {number} round @param {Pair} pair */
function reports(round, pair) {
  return pair.reports.map((report, side) => {
    if (!report) return null;
    const score = { points: report.points, ...endingOf(report) };
    const values = { name: nameOf(pair.entrants[side]), score: scoreWords(pair.entrants, report) };
    return el(
      "p",
      { class: "hint report", "data-key": JSON.stringify([side, score]) },
      el("span", {}, tParts("ui.tournament.game.report", values)),
      action(t("ui.tournament.game.accept-report"), () => change("PUT", pairPath(round, pair), score)),
    );
  });
}

/** @param {number} round @param {Pair} pair @param {boolean} typing */
function actions(round, pair, typing) {
  const edit = () => openScoreForm(round, pair, true);
  const editing = {
    class: "quiet",
    "data-key": JSON.stringify([pair.points, pair.winner, pair.how, pair.table]),
  };
  const other = t("ui.tournament.game.other");
  if (typing) return [el("button", {}, t("ui.tournament.game.save")), button(other, edit, editing)];
  const mine = tournament.you.entrant !== null && pair.entrants.includes(tournament.you.entrant);
  const watch = mine ? t("ui.tournament.game.play") : t("ui.tournament.game.watch");
  return [
    pair.table !== null && isOpen(pair) && el("a", { class: "button", href: `/table/${pair.table}` }, watch),
    pair.table !== null &&
      hasPoints(pair) &&
      el("a", { class: "button quiet", href: `/replay/${pair.table}` }, t("ui.tournament.game.replay")),
    mayScore() &&
      button(isOpen(pair) ? t("ui.tournament.game.result") : t("ui.tournament.game.correct"), edit, editing),
  ];
}

/** Saves, and goes on to the next table that has no score. @param {number} round @param {Pair} pair */
const saveTyped = (round, pair) => async (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  const points = pointsIn(Object.fromEntries(new FormData(form)));
  const forms = [...find("#games").querySelectorAll("form")];
  // Moving on at once keeps up with a quick typist, and keeps a phone's keypad open.
  forms[(forms.indexOf(form) + 1) % forms.length].querySelector("input")?.focus();
  try {
    await change("PUT", pairPath(round, pair), { points });
  } catch (error) {
    // The dialog cannot be missed, and can name the winner of a knockout's tie.
    openScoreForm(round, pair, true, { points, winner: null, how: "played", absent: [] }, messageOf(error));
  }
};
