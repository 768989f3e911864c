/** The director's desk: the one thing to do now, walk-ins, and the rarer controls. */

import { el, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { notYetArrived, watchArrivals } from "./arrivals.js";
import { action, askFirst, button, openForm } from "./controls.js";
import { durationWords } from "./heading.js";
import { arrangeChallenge, challengers } from "./ladder.js";
import { change, tournament } from "./live.js";
import { patch } from "./patch.js";
import {
  breakField,
  graceField,
  limitField,
  roundsField,
  scheduleIn,
  startField,
} from "./schedule-fields.js";
import { offerWalkIns } from "./walk-ins.js";
import { isOpen, namesOf, openGames } from "./words.js";

/** @import {Child} from "../dom.js" */

watchArrivals(drawDesk);

export function drawDesk() {
  const { id, you, cancelled } = tournament;
  find("#director").hidden = !you.directs || cancelled;
  if (find("#director").hidden) return;
  offerWalkIns();
  const [advice, main] = duty();
  /** @param {string} page @param {string} label */
  const link = (page, label) =>
    el(
      "a",
      { class: "button", href: `/tournaments/${id}/${page}`, target: page === "wall" ? "_blank" : null },
      label,
    );
  patch(
    find("#director-step"),
    advice && el("p", {}, advice),
    el(
      "div",
      { class: "actions" },
      main,
      link("wall", t("ui.tournament.desk.wall")),
      link("print", t("ui.tournament.print")),
    ),
  );
  patch(find("#director-tools"), tools());
  find("#director > details").hidden = tournament.confirmed;
}

/** What there is to do now, and its button. @returns {[Child | Child[], Child?]} */
function duty() {
  const { status, paused, format, cards, rounds, entrants, confirmed, fee } = tournament;
  if (paused)
    return [null, action(t("ui.tournament.desk.resume"), () => change("POST", "/resume"), "primary")];
  if (status === "finished") {
    if (confirmed || fee?.returned) return [t("ui.tournament.desk.confirmed")];
    const label = t("ui.tournament.desk.confirm");
    const confirm = () => change("POST", "/confirm");
    const ask = () =>
      askFirst(t("ui.tournament.desk.pay.question"), t("ui.tournament.desk.pay.cost"), label, confirm);
    return [
      t("ui.tournament.desk.check"),
      fee ? button(label, ask, { class: "primary" }) : action(label, confirm, "primary"),
    ];
  }
  if (format === "ladder")
    return [
      null,
      cards === "real" &&
        challengers().length > 0 &&
        button(t("ui.tournament.ladder.arrange"), arrangeChallenge),
    ];
  const open = openGames();
  const disputes = open.filter(({ disputed }) => disputed).length;
  if (disputes)
    return [el("strong", { class: "bad" }, t("ui.tournament.desk.disputes", { count: disputes }))];
  if (open.length && cards === "real") return [t("ui.tournament.desk.scores", { count: open.length })];
  if (open.length) return [awaitedWords() ?? t("ui.tournament.desk.wait")];
  if (entrants.length < 2) return [t("ui.tournament.desk.too-few")];
  const round = rounds.length + 1;
  const start = () => change("POST", "/rounds", { round });
  const label = t("ui.tournament.desk.start", { number: round });
  if (round > 1) return [breakWords(), action(label, start, "primary")];
  if (format === "swiss") return [null, action(label, start, "primary")];
  const ask = () =>
    openForm(t("ui.tournament.desk.start.question"), [el("p", {}, t("ui.tournament.desk.start.closes"))], {
      label,
      send: start,
    });
  return [null, button(label, ask, { class: "primary" })];
}

function awaitedWords() {
  const awaited = notYetArrived();
  if (!awaited.length) return null;
  return tParts("ui.tournament.desk.awaited", {
    count: awaited.length,
    names: el("strong", {}, namesOf(awaited)),
    duration: durationWords(tournament.grace_seconds),
  });
}

function breakWords() {
  const { rounds, entrants, format } = tournament;
  const over = t("ui.tournament.desk.round-over", { number: rounds.length });
  // In a knockout, missing a game is the end of it.
  const away = entrants
    .filter(({ status }) => status === "absent" && format !== "knockout")
    .map(({ id }) => id);
  if (!away.length) return over;
  return [over, " ", ...tParts("ui.tournament.desk.away", { count: away.length, names: namesOf(away) })];
}

function tools() {
  const { status, paused, challenges } = tournament;
  const finish = t("ui.tournament.desk.finish");
  const cancel = t("ui.tournament.desk.cancel");
  const idle = !openGames().length && !challenges.some(isOpen);
  return [
    status === "playing" && !paused && action(t("ui.tournament.desk.pause"), () => change("POST", "/pause")),
    status !== "finished" && button(t("ui.tournament.desk.edit"), edit),
    status === "playing" &&
      idle &&
      button(finish, () =>
        askFirst(t("ui.tournament.desk.finish.question"), t("ui.tournament.desk.finish.cost"), finish, () =>
          change("POST", "/finish"),
        ),
      ),
    button(cancel, () => {
      const cost = tournament.fee
        ? t("ui.tournament.desk.cancel.refund")
        : t("ui.tournament.desk.cancel.cost");
      askFirst(t("ui.tournament.desk.cancel.question"), cost, cancel, () => change("POST", "/cancel"));
    }),
  ];
}

function edit() {
  const {
    name,
    status,
    format,
    cards,
    rounds_wanted,
    starts_at,
    break_seconds,
    round_seconds,
    grace_seconds,
  } = tournament;
  const fields = [
    el(
      "label",
      { class: "field" },
      t("ui.tournament.plan.name"),
      el("input", { name: "name", value: name, required: true }),
    ),
    format === "swiss" && roundsField(rounds_wanted ?? 1),
    status === "open" && startField(starts_at),
    format !== "ladder" && breakField(break_seconds),
    format !== "ladder" && limitField(round_seconds),
    cards === "screen" && graceField(grace_seconds),
  ];
  /** Only what was changed is sent, since a start time that has passed would be refused. @param {Record<string, FormDataEntryValue>} values */
  const send = (values) => {
    const changed = Object.fromEntries(
      Object.entries(values).filter(([key, value]) => value !== before.get(key)),
    );
    return change("PATCH", "", { name: values.name, ...scheduleIn(changed) });
  };
  const dialog = openForm(t("ui.tournament.desk.edit"), fields, {
    label: t("ui.tournament.game.save"),
    send,
  });
  const before = new FormData(find("form", HTMLFormElement, dialog));
}
