/** One score sheet: its keeper enters the hands, and anyone else with the link watches. */

import { messageOf } from "../api.js";
import { el, fill, find } from "../dom.js";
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
import { entryWords, formatDay, nameOf, recordWords, resultWords, rulesLine } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Enter} from "./entry.js" */
/** @import {Entry} from "./types.js" */
/** @import {Edit} from "./waiting-changes.js" */

const SLOW_SEND_MS = 1_200;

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
  const remove = { label: "Remove it", style: "danger", run: () => submit({ remove: dealId }) };
  openDialog("Take this hand off the sheet?", [el("p", {}, words)], [{ label: "Keep it" }, remove]);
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
    el("p", {}, `${nameOf(pad, deal.dealer)} dealt. ${words} ${resultWords(pad, deal)}`),
    el("h3", {}, "It should be"),
    new HandEntry(pad, deal.counts, begin).controls(button("Remove hand", removeIt)),
  ];
  function removeIt() {
    dialog.close();
    confirmRemoval(deal.id, words);
  }
  const dialog = openDialog(`Correct hand ${pad.deals.findIndex(({ id }) => id === deal.id) + 1}`, content, [
    { label: "Leave it as it is" },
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
  return entry.controls(
    button("Count the cards", () => dispute.open(begin())),
    pad.allowed.stop && button("End game", () => attempt(() => live.amend({ stopped: true }))),
  );
}

function ending() {
  const { pad } = live;
  const follow =
    pad.next && el("a", { class: "button primary large", href: `/pad/${pad.next}` }, "Go to the next game");
  return el(
    "div",
    { class: "pad-ending panel" },
    verdict(pad),
    follow || (pad.mine && button("Next game", () => attempt(() => live.goToNextGame()), "primary large")),
    pad.mine &&
      pad.allowed.stop &&
      button("Carry on with this game", () => attempt(() => live.amend({ stopped: false }))),
  );
}

function controls() {
  const { pad } = live;
  if (live.sender.refusal) return refusalNotice(live);
  if (live.gone) return null;
  if (pad.finished) return ending();
  if (pad.mine) return newHand();
  return el("p", { class: "pad-watching" }, "You are watching. The score changes by itself.");
}

/** Before the first hand, the cut may have gone the other way. */
function firstDealer() {
  const { pad } = live;
  const swap = () => attempt(() => live.amend({ first_dealer: 1 - pad.dealer }));
  const words = el("div", {}, el("strong", {}, `${nameOf(pad, pad.dealer)} deals first.`));
  return el("div", { class: "pad-latest" }, words, pad.mine && button("Swap", swap));
}

function notices() {
  const { pad, socket, gone } = live;
  const surplus = pad.deals.filter(({ score }) => !score).length;
  const ended = `The game now ends at hand ${pad.deals.length - surplus}.`;
  const kept =
    surplus === 1
      ? "The hand after it stays on the sheet, and is not counted."
      : `The ${surplus} hands after it stay on the sheet, and are not counted.`;
  return [
    gone,
    surplus > 0 && `${ended} ${kept}`,
    !pad.mine &&
      socket.state === "reconnecting" &&
      "The room cannot be reached, so this score may be out of date.",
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
  const title = `${nameOf(pad, 0)} and ${nameOf(pad, 1)}`;
  const said = notices();
  timeSending(waiting.length > 0);
  document.title = `${title} · Score pad · Gin Rummy`;
  part("title", title, () => title);
  part("terms", pad.seq, () => rulesLine(pad));
  part("scoreboard", [pad.seq, waiting.length > 0], () => scoreboard(pad, !waiting.length));
  part("notices", said, () => said.map((text) => el("p", { class: "notice" }, text)));
  part("controls", refused || [pad.names, pad.finished && pad.seq, gone, entered], controls);
  part("latest", [pad.seq, waiting, sender.stalled, isSlow, refused], () =>
    pad.deals.length || waiting.length ? latest(live, confirmRemoval, isSlow) : firstDealer(),
  );
  part("paper", [pad.seq, gone], () => paper(pad, pad.mine && !gone ? correct : null));
  part("about", pad.seq, () => [
    pad.record.games > 0 && el("p", {}, el("strong", {}, "Running record: "), recordWords(pad)),
    el(
      "p",
      { class: "hint" },
      `${[`Started on ${formatDay(pad.created_at)}`, ...houseWords(pad.terms)].join(". ")}.`,
    ),
    el("details", { class: "on-screen" }, el("summary", {}, "The rules of this game"), rulesList(pad.terms)),
  ]);
}

ignoreStrayPresses("dialog, main :is(button, a, tr), header, footer");
connectTools(live, attempt);
render();
