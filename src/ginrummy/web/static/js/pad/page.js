/** One score sheet: its keeper enters the hands, and anyone else with the link watches. */

import { messageOf } from "../api.js";
import { el, fill, find } from "../dom.js";
import { sentences } from "../format.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { openDialog } from "../table/dialog.js";
import { ignoreStrayPresses } from "../table/stray-presses.js";
import { houseWords, rulesList } from "../terms.js";
import { Dispute } from "./dispute.js";
import { HandEntry, VOID } from "./entry.js";
import { latest, refusalNotice } from "./latest.js";
import { LivePad } from "./live-pad.js";
import { paper } from "./paper.js";
import { scoreboard, verdict } from "./scoreboard.js";
import { connectTools } from "./tools.js";
import { entryWords, formatDay, nameOf, pairName, recordWords, resultWords, rulesLine } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Enter} from "./entry.js" */
/** @import {Entry} from "./types.js" */
/** @import {Edit} from "./waiting-changes.js" */

const SLOW_SEND_MS = 1_200;

// Only a tournament's sheet has its game in the page, and only for those who are in that tournament.
const game = document.querySelector("script#tournament") ? await import("./tournament-game.js") : null;
const live = new LivePad(JSON.parse(find("script#pad").textContent ?? ""), () => queueMicrotask(render));
/** What each part of the page was last drawn from. @type {Map<string, string>} */
const drawn = new Map();
let slowTimer = 0;
let isSlow = false;
/** Counts the hands entered here, so that each starts with no upcard noted. */
let entered = 0;

/** Redraws a part only if `from` has changed, which keeps the focus. @param {string} id @param {unknown} from @param {() => Child | Child[]} draw */
function part(id, from, draw) {
  if (drawn.get(id) === JSON.stringify(from)) return;
  drawn.set(id, JSON.stringify(from));
  const holder = find(`#${id}`);
  const hadFocus = holder.contains(document.activeElement);
  fill(holder, draw());
  if (hadFocus) holder.focus({ preventScroll: true });
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  const problem = find("#problem");
  fill(problem);
  try {
    await work();
  } catch (error) {
    fill(problem, messageOf(error));
    problem.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} label @param {() => unknown} onclick */
const button = (label, onclick, style = "") => el("button", { type: "button", class: style, onclick }, label);

/** The sheet may be far below the scores, where any notice about the change will appear. */
function beginCorrection() {
  const submit = live.begin();
  return (/** @type {Edit} */ edit) => {
    submit(edit);
    find(".pad-live").scrollIntoView({ block: "nearest" });
  };
}

/** @param {string} dealId @param {string} words */
function confirmRemoval(dealId, words) {
  const submit = beginCorrection();
  const remove = {
    label: t("ui.pad.remove.confirm"),
    style: "danger",
    run: () => submit({ remove: dealId }),
  };
  openDialog(t("ui.pad.remove.title"), [el("p", {}, words)], [{ label: t("ui.pad.remove.cancel") }, remove]);
}

/** @param {Entry} deal */
function correct(deal) {
  const { pad } = live;
  const submit = beginCorrection();
  const words = entryWords(pad, deal.counts);
  /** @returns {Enter} */
  const begin = () => {
    dialog.close();
    return (counts) => submit({ correct: { id: deal.id, counts } });
  };
  const content = [
    el(
      "p",
      {},
      sentences(t("ui.news.dealt.other", { name: nameOf(pad, deal.dealer) }), words, resultWords(pad, deal)),
    ),
    el("h3", {}, t("ui.pad.correct.should-be")),
    new HandEntry(pad, deal.counts, begin).controls(button(t("ui.pad.correct.remove"), removeIt)),
  ];
  function removeIt() {
    dialog.close();
    confirmRemoval(deal.id, words);
  }
  const number = pad.deals.findIndex(({ id }) => id === deal.id) + 1;
  const dialog = openDialog(t("ui.pad.correct.title", { number }), content, [
    { label: t("ui.pad.correct.cancel") },
  ]);
}

/** The upcard is noted as the hand is dealt, and a phone may reload the page before it ends. */
function newHand() {
  const { pad } = live;
  const noted = getPref("padUpcard", { padId: "", upcard: {} });
  /** @returns {Enter} */
  const begin = () => {
    const submit = live.begin();
    return (counts) => {
      setPref("padUpcard", null);
      entered++;
      submit({ add: counts });
    };
  };
  const was = { ...VOID, ...(noted.padId === pad.id ? noted.upcard : {}) };
  const entry = new HandEntry(pad, was, begin, (upcard) => setPref("padUpcard", { padId: pad.id, upcard }));
  const dispute = new Dispute(pad, entry.upcard);
  const stop = pad.for_tournament
    ? game?.hasTimeLimit() && t("ui.pad.tournament.stop")
    : pad.allowed.stop && t("ui.pad.end-game");
  return entry.controls(
    button(t("ui.pad.count-cards"), () => dispute.open(begin())),
    stop && button(stop, () => attempt(() => live.amend({ stopped: true }))),
  );
}

function ending() {
  const { pad } = live;
  const follow =
    pad.next && el("a", { class: "button primary large", href: `/pad/${pad.next}` }, t("ui.pad.go-to-next"));
  return el(
    "div",
    { class: "pad-ending panel" },
    verdict(pad),
    game?.agreement(pad, attempt) ||
      follow ||
      (pad.mine && button(t("ui.pad.next-game"), () => attempt(() => live.goToNextGame()), "primary large")),
    pad.mine &&
      pad.stopped &&
      !game?.settled(pad) &&
      button(t("ui.pad.resume"), () => attempt(() => live.amend({ stopped: false }))),
  );
}

function controls() {
  const { pad } = live;
  if (live.sender.refusal) return refusalNotice(live);
  if (live.gone) return game?.wayBack("primary large");
  if (pad.finished) return ending();
  const settled = game?.settled(pad);
  if (settled) return el("div", { class: "pad-ending panel" }, settled);
  if (pad.mine) return newHand();
  return el("p", { class: "pad-watching" }, t("ui.pad.watching"));
}

/** Before the first hand, the cut may have gone the other way. */
function firstDealer() {
  const { pad } = live;
  const swap = () => attempt(() => live.amend({ first_dealer: 1 - pad.dealer }));
  const words = el("div", {}, el("strong", {}, t("ui.pad.deals-first", { name: nameOf(pad, pad.dealer) })));
  return el("div", { class: "pad-latest" }, words, pad.mine && button(t("ui.pad.swap"), swap));
}

function notices() {
  const { pad, socket, gone } = live;
  const surplus = pad.deals.filter(({ score }) => !score).length;
  const ended = t("ui.pad.ends-earlier", { number: pad.deals.length - surplus });
  const kept = t("ui.pad.surplus", { count: surplus });
  return [
    gone,
    !gone && !pad.finished && game?.isTimeUp() && t("ui.pad.tournament.time-up"),
    !pad.finished && game?.earlyReport(),
    surplus > 0 && sentences(ended, kept),
    !pad.mine && socket.state === "reconnecting" && t("ui.pad.out-of-date"),
  ].filter(Boolean);
}

/** @param {boolean} isWaiting */
function timeSending(isWaiting) {
  if (!isWaiting) {
    clearTimeout(slowTimer);
    slowTimer = 0;
    isSlow = false;
    return;
  }
  slowTimer ||= setTimeout(() => {
    isSlow = true;
    render();
  }, SLOW_SEND_MS);
}

function render() {
  const { pad, sender, gone } = live;
  const waiting = sender.waiting.all;
  const refused = sender.refusal && [sender.refusal.message, waiting, pad.seq];
  const title = pairName(pad);
  const said = notices();
  timeSending(waiting.length > 0);
  document.title = t("ui.pad.tab-title", { pair: title });
  part("title", title, () => title);
  part("terms", pad.seq, () => rulesLine(pad));
  part("scoreboard", [pad.seq, waiting.length > 0], () => scoreboard(pad, !waiting.length));
  part("notices", said, () => said.map((text) => el("p", { class: "notice" }, text)));
  // News from the tournament must not clear a hand that is half entered.
  const news = game && (pad.finished || game.settled(pad)) && game.state();
  part("controls", refused || [pad.names, pad.finished && pad.seq, gone, entered, news], controls);
  if (game) part("round-clock", game.state(), game.roundClock);
  part("latest", [pad.seq, waiting, sender.stalled, isSlow, refused], () =>
    pad.deals.length || waiting.length ? latest(live, confirmRemoval, isSlow) : firstDealer(),
  );
  part("paper", [pad.seq, gone], () => paper(pad, pad.mine && !gone ? correct : null));
  part("about", pad.seq, () => [
    pad.record.games > 0 && el("p", {}, el("strong", {}, t("ui.pad.record.heading")), " ", recordWords(pad)),
    el(
      "p",
      { class: "hint" },
      t("ui.pad.started", { date: formatDay(pad.created_at) }),
      ` ${houseWords(pad.terms).join(". ")}.`,
    ),
    el("details", { class: "on-screen" }, el("summary", {}, t("ui.pad.rules")), rulesList(pad.terms)),
  ]);
}

ignoreStrayPresses("dialog, main :is(button, a, tr), header, footer");
connectTools(live, attempt);
render();
game?.watch(render);
