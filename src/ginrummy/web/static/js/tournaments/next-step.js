/** The top of the page: what happens next for the reader, and the one thing to press. */

import { currentPlayer, ensurePlayer, request } from "../api.js";
import { club } from "../club/settings.js";
import { el } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { formatMoney } from "../money.js";
import { accountLink } from "../sit-down.js";
import { action, button } from "./controls.js";
import { askToWithdraw } from "./entrants.js";
import { stillPlaying } from "./games.js";
import { durationWords, momentWords } from "./heading.js";
import { answerButtons, awaitedWords, openChallengeOf, takeBackButton, targetsOf } from "./ladder.js";
import { change, entrant, msUntil, tournament } from "./live.js";
import { season } from "./schedule.js";
import { endingOf, openScoreForm, pairPath } from "./score-form.js";
import { myStanding } from "./standings.js";
import { isOpen, nameOf, nextDeadline, openGames, roundName, scoreWords, stage } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Pair} from "./types.js" */
/** @typedef {{ title: Child | Child[], lines?: (Child | Child[])[], actions?: Child[], key?: unknown }} Step */

/** @returns {Child[]} */
export function nextStepView() {
  const { you, status, paused, format, rounds } = tournament;
  const { title, lines = [], actions = [], key = null } = step();
  const deadline = nextDeadline();
  const entered =
    you.entrant !== null &&
    status !== "finished" &&
    entrant(you.entrant).status !== "withdrawn" &&
    !isKnockedOut();
  const all = [
    ...actions,
    entered &&
      button(
        format === "ladder" ? t("ui.tournament.ladder.leave") : t("ui.tournament.withdraw-self"),
        () => askToWithdraw(tournament.you.entrant ?? ""),
        { class: "quiet" },
      ),
  ];
  const round = you.entrant !== null && status === "playing" && format !== "ladder";
  return [
    round && el("p", { class: "eyebrow" }, roundName(rounds.length)),
    el("h2", { "aria-live": "polite" }, title),
    paused && el("p", { class: "notice" }, t("ui.tournament.next.paused")),
    ...lines.map((line) => (line ? el("p", {}, line) : null)),
    deadline && el("p", { class: "deadline" }, el("span", {}, deadline[0]), deadline[1]),
    all.some(Boolean) && el("div", { class: "actions", "data-key": JSON.stringify(key) }, all),
  ];
}

/** @returns {Step} */
function step() {
  const { you, status, format, rounds } = tournament;
  if (status === "finished") return finished();
  if (you.entrant === null) return outsider();
  const me = entrant(you.entrant);
  if (status === "open") {
    const name = tParts("ui.tournament.next.entered-as", { name: el("strong", {}, nameOf(me.id)) });
    const guest =
      currentPlayer()?.guest && el("a", { href: "/account" }, t("ui.tournament.next.change-name"));
    const href = `/api/v1/tournaments/${tournament.id}/calendar.ics`;
    return {
      title: t("ui.tournament.next.entered"),
      lines: [[...name, " ", guest], startWords()],
      actions: [
        tournament.starts_at !== null && el("a", { class: "button", href }, t("ui.tournament.calendar")),
      ],
    };
  }
  const pair = format === "ladder" ? openChallengeOf(me.id) : myPair();
  if (pair && isOpen(pair)) return format === "ladder" ? challenged() : playing(rounds.length, pair);
  if (isKnockedOut())
    return {
      title: t("ui.tournament.next.knocked-out"),
      lines: [pair && scoreWords(pair.entrants, pair), waitingFor()],
    };
  if (me.status !== "in") return away(me.status);
  return format === "ladder" ? onTheLadder() : betweenGames(pair);
}

const myPair = (round = tournament.rounds.at(-1)) =>
  round?.pairs.find(({ entrants }) => entrants.includes(tournament.you.entrant ?? ""));

function isKnockedOut() {
  const { format, rounds, you } = tournament;
  if (format !== "knockout" || !rounds.length) return false;
  const pair = myPair();
  return pair
    ? !isOpen(pair) && pair.goes_on !== you.entrant
    : !rounds.at(-1)?.byes.includes(you.entrant ?? "");
}

function startWords() {
  const { starts_at, you } = tournament;
  if (starts_at !== null && msUntil(starts_at) > 0) return null;
  return you.directs ? t("ui.tournament.next.start-by-you") : t("ui.tournament.next.start-by-director");
}

function waitingFor() {
  const { next_round_at } = tournament;
  if (openGames().length) return stillPlaying(openGames().length);
  return next_round_at === null && t("ui.tournament.next.round-by-director");
}

function placeWords() {
  const place = myStanding()?.place;
  return place !== undefined && t("ui.tournament.next.place", { place, total: tournament.standings.length });
}

/** @returns {Step} */
function finished() {
  const { cancelled, confirmed, fee, you, rounds } = tournament;
  if (cancelled || !rounds.length)
    return { title: stage(), lines: [fee?.returned && t("ui.tournament.next.fees-returned")] };
  const prize = fee?.paid[you.entrant ?? ""];
  return {
    title: stage(),
    lines: [
      placeWords(),
      prize ? t("ui.tournament.next.prize", { amount: formatMoney(prize) }) : null,
      fee?.returned && t("ui.tournament.next.fees-returned"),
      fee && !fee.returned && !confirmed && t("ui.tournament.next.unconfirmed"),
      season &&
        el(
          "a",
          { href: `/seasons/${season.id}` },
          tParts("ui.tournament.next.season", { name: el("bdi", {}, season.name) }),
        ),
    ],
  };
}

/** @returns {Step} */
function outsider() {
  const { takes_entries, status, format, fee, rated, bots, you } = tournament;
  const late = status === "playing" && format !== "ladder";
  if (!takes_entries)
    return {
      title: status === "open" ? t("ui.tournament.next.full") : stage(),
      lines: [late && waitingFor()],
    };
  const guest = currentPlayer()?.guest ?? true;
  if (guest && club.membersOnly) {
    const actions = [accountLink("/sign-in", t("ui.tournament.sign-in"), "button primary large")];
    return { title: stage(), lines: [t("ui.club.members-only")], actions };
  }
  const signIn = accountLink("/sign-in", t("ui.tournament.sign-in"), "button");
  if (rated && guest) {
    const actions = [accountLink("/register", t("ui.tournament.register"), "button primary"), signIn];
    return { title: stage(), lines: [t("ui.tournament.next.needs-account")], actions };
  }
  const enter = async () => {
    await ensurePlayer();
    await change("POST", "/entrants", {});
  };
  const label = fee
    ? t("ui.tournament.next.enter-for", { amount: formatMoney(fee.amount) })
    : you.directs
      ? t("ui.tournament.next.enter-director")
      : t("ui.tournament.next.enter");
  return {
    title: stage(),
    lines: [
      status === "open" && startWords(),
      late && t("ui.tournament.next.late"),
      format === "ladder" && t("ui.tournament.next.ladder-entry"),
      fee && t("ui.tournament.next.fee"),
      bots && t("ui.tournament.next.bots"),
    ],
    actions: [action(label, enter, you.directs ? "" : "primary large"), !currentPlayer() && signIn],
  };
}

/** @param {"absent" | "withdrawn"} status @returns {Step} */
function away(status) {
  const title = status === "absent" ? t("ui.tournament.next.absent") : t("ui.tournament.next.withdrawn");
  if (tournament.rounds.length === tournament.round_count) return { title, lines: [waitingFor()] };
  return {
    title,
    lines: [t("ui.tournament.next.away")],
    actions: [action(t("ui.tournament.next.back"), () => change("POST", "/entrants", {}), "primary large")],
  };
}

/** @param {Pair | undefined} pair @returns {Step} */
function betweenGames(pair) {
  const me = tournament.you.entrant ?? "";
  // Somebody who missed this round's game has since said that they are back.
  if (!pair || pair.absent.includes(pair.entrants.indexOf(me))) {
    const bye = tournament.rounds.at(-1)?.byes.includes(me);
    const title = bye ? t("ui.tournament.next.bye") : t("ui.tournament.next.joins");
    return { title, lines: [waitingFor()] };
  }
  const side = pair.entrants.indexOf(me);
  const name = nameOf(pair.entrants[1 - side]);
  let title = tParts("ui.tournament.next.no-winner", { name });
  if (pair.winner === side) title = tParts("ui.tournament.next.won", { name });
  else if (pair.winner !== null) title = tParts("ui.tournament.next.lost", { name });
  const place = tournament.format !== "knockout" && placeWords();
  return { title, lines: [scoreWords(pair.entrants, pair), [place, " ", waitingFor()]] };
}

/** @param {number} round @param {Pair} pair @returns {Step} */
function playing(round, pair) {
  const side = pair.entrants.indexOf(tournament.you.entrant ?? "");
  const opponent = () => ({ name: nameOf(pair.entrants[1 - side]) });
  const against = tParts("ui.tournament.next.opponent", opponent());
  if (tournament.cards === "screen") {
    const line = pair.tied_table
      ? t("ui.tournament.next.decider")
      : t("ui.tournament.next.grace", { duration: durationWords(tournament.grace_seconds) });
    const go =
      pair.table &&
      el("a", { class: "button primary large", href: `/table/${pair.table}` }, t("ui.tournament.next.go"));
    return { title: against, lines: [line], actions: [go] };
  }
  const table = el(
    "span",
    { class: "your-table" },
    t("ui.tournament.game.table", { number: pair.index + 1 }),
  );
  const common = {
    title: round ? [table, " ", ...against] : against,
    key: [round, pair.index, pair.reports],
  };
  const [mine, theirs] = [pair.reports[side], pair.reports[1 - side]];
  /** @param {string} label */
  const enter = (label, style = "") =>
    button(label, () => openScoreForm(round, pair, false, mine), { class: style });
  const myWords = mine && tParts("ui.tournament.next.you-said", { score: scoreWords(pair.entrants, mine) });
  const disputed = pair.disputed && el("strong", { class: "bad" }, t("ui.tournament.next.disputed"));
  const alter = t("ui.tournament.next.change-score");
  if (theirs) {
    const agree = () =>
      change("POST", `${pairPath(round, pair)}/report`, { points: theirs.points, ...endingOf(theirs) });
    const theirWords = tParts("ui.tournament.next.they-said", {
      ...opponent(),
      score: el("strong", {}, scoreWords(pair.entrants, theirs)),
    });
    const actions = [
      action(t("ui.tournament.next.agree"), agree, "primary large"),
      enter(mine ? alter : t("ui.tournament.next.disagree")),
    ];
    return { ...common, lines: [disputed, theirWords, myWords], actions };
  }
  const openPad = async () => {
    const sheet = await request("POST", `/tournaments/${tournament.id}${pairPath(round, pair)}/pad`);
    location.assign(`/pad/${sheet.id}`);
  };
  if (!mine) {
    const pad = action(t("ui.tournament.next.pad"), openPad, "primary large");
    return { ...common, actions: [pad, enter(t("ui.tournament.score.enter"))] };
  }
  const confirmer = entrant(pair.entrants[1 - side]).walk_in
    ? t("ui.tournament.next.await-director")
    : tParts("ui.tournament.next.await-opponent", opponent());
  return { ...common, lines: [myWords, disputed || confirmer], actions: [enter(alter)] };
}

/** @returns {Step} */
function challenged() {
  const me = tournament.you.entrant;
  const challenge = /** @type {import("./types.js").Challenge} */ (openChallengeOf(me));
  if (challenge.answer_by === null) return playing(0, challenge);
  const [challenger, defender] = challenge.entrants;
  if (challenger === me) {
    const title = tParts("ui.tournament.next.challenging", { name: nameOf(defender) });
    return {
      title,
      lines: [awaitedWords(challenge)],
      actions: [takeBackButton(challenge)],
      key: challenge.index,
    };
  }
  return {
    title: tParts("ui.tournament.next.challenged", { name: nameOf(challenger) }),
    lines: [t("ui.tournament.next.answer-by", { time: momentWords(challenge.answer_by) })],
    actions: answerButtons(challenge),
    key: challenge.index,
  };
}

/** @returns {Step} */
function onTheLadder() {
  const place = myStanding()?.place ?? 0;
  if (place === 1) return { title: t("ui.tournament.next.top"), lines: [t("ui.tournament.next.top.advice")] };
  const line = targetsOf(tournament.you.entrant).length
    ? t("ui.tournament.next.rung.advice")
    : t("ui.tournament.next.rung.busy");
  return { title: t("ui.tournament.next.rung", { place }), lines: [line] };
}
