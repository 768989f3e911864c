/** Typing in a game's score: by a player for the other to confirm, or by the director. */

import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { openForm } from "./controls.js";
import { change, tournament } from "./live.js";
import { hasPoints, isOpen, nameOf, nameText } from "./words.js";

/** @import {Pair, Score} from "./types.js" */

const SIDES = [0, 1];

/** A ladder's games are in round 0. @param {number} round @param {Pair} pair */
export const pairPath = (round, pair) => `/rounds/${round}/pairs/${pair.index}`;

/** Enter in the first box moves to the second. @param {Pair} pair @param {number} side @param {number} [value] */
export function pointsInput(pair, side, value) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" || side === 1) return;
    event.preventDefault();
    const second = input.form?.elements.namedItem("points-1");
    if (second instanceof HTMLInputElement) second.select();
  };
  const input = el("input", {
    name: `points-${side}`,
    class: "points",
    inputmode: "numeric",
    pattern: "\\s*[0-9]+\\s*",
    maxlength: 6,
    enterkeyhint: side === 0 ? "next" : "done",
    "aria-label": t("ui.tournament.score.points-of", { name: nameText(pair.entrants[side]) }),
    required: true,
    value,
    onkeydown,
  });
  return input;
}

/** @param {Record<string, FormDataEntryValue>} values */
export const pointsIn = (values) => SIDES.map((side) => Number(values[`points-${side}`] ?? 0));

/** The other ways that a game can end, each as the keys that it adds to the score. @param {Pair} pair @param {boolean} directing */
function endings(pair, directing) {
  const named = (/** @type {number} */ side) => ({ name: nameText(pair.entrants[side]) });
  /** @type {[string, object][]} */
  const choices = [[t("ui.tournament.score.by-points"), {}]];
  for (const side of SIDES) choices.push([t("ui.tournament.score.winner", named(side)), { winner: side }]);
  for (const side of SIDES) choices.push([t("ui.tournament.end.resigned", named(side)), { resigned: side }]);
  if (!directing) return choices;
  for (const side of SIDES) choices.push([t("ui.tournament.end.absent", named(side)), { absent: [side] }]);
  return [...choices, [t("ui.tournament.end.neither"), { absent: SIDES }]];
}

/** The keys besides `points` that would give this score again. @param {Pair | Score} score */
export function endingOf({ how, winner, absent, points }) {
  if (absent.length) return { absent };
  if (winner === null || !points) return {};
  if (how === "resigned") return { resigned: 1 - winner };
  return points[winner] > points[1 - winner] ? {} : { winner };
}

/**
 * @param {number} round
 * @param {Pair} pair
 * @param {boolean} directing
 * @param {Pair | Score | null} [earlier] The score to start from,
 * @param {string} [refusal] and why the room would not take it.
 */
export function openScoreForm(round, pair, directing, earlier = isOpen(pair) ? null : pair, refusal = "") {
  const inputs = SIDES.map((side) =>
    pointsInput(pair, side, earlier && hasPoints(earlier) ? earlier.points?.[side] : undefined),
  );
  const chosen = JSON.stringify(earlier ? endingOf(earlier) : {});
  const options = endings(pair, directing).map(([label, keys]) =>
    el("option", { value: JSON.stringify(keys), selected: JSON.stringify(keys) === chosen }, String(label)),
  );
  const follow = () => {
    const keys = JSON.parse(how.value);
    for (const input of inputs)
      Object.assign(input, { disabled: "absent" in keys, required: !("resigned" in keys) });
  };
  const how = el("select", { onchange: follow }, options);
  follow();
  /** @param {Record<string, FormDataEntryValue>} values */
  const send = (values) => {
    const keys = JSON.parse(how.value);
    const score = "absent" in keys ? keys : { points: pointsIn(values), ...keys };
    return directing
      ? change("PUT", pairPath(round, pair), score)
      : change("POST", `${pairPath(round, pair)}/report`, score);
  };
  const content = [
    el("p", { class: "hint" }, t("ui.tournament.score.hint")),
    ...SIDES.map((side) => el("label", { class: "score-line" }, nameOf(pair.entrants[side]), inputs[side])),
    el("label", { class: "field" }, t("ui.tournament.score.how"), how),
    directing && warning(round, pair),
  ];
  const title = isOpen(pair) ? t("ui.tournament.score.enter") : t("ui.tournament.score.correct");
  const dialog = openForm(title, content, { label: t("ui.tournament.score.save"), send });
  fill(find("[role=alert]", HTMLElement, dialog), refusal);
  inputs[0].select();
}

/** @param {number} round @param {Pair} pair */
function warning(round, pair) {
  /** @param {string} words */
  const notice = (words) => el("p", { class: "notice small" }, words);
  if (isOpen(pair)) return pair.table !== null && notice(t("ui.tournament.score.closes-table"));
  if (tournament.confirmed && tournament.fee) return notice(t("ui.tournament.score.prizes-stand"));
  return round > 0 && round < tournament.rounds.length && notice(t("ui.tournament.score.rounds-stand"));
}
