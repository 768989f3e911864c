/** What has just happened: the last hand, entries that are waiting to be sent, or one that was refused. */

import { el } from "../dom.js";
import { sentences } from "../format.js";
import { t } from "../i18n.js";
import { entryWords, resultWords, workingWords } from "./words.js";

/** @import {LivePad} from "./live-pad.js" */
/** @import {Pad} from "./types.js" */
/** @import {Change} from "./waiting-changes.js" */
/** @typedef {(dealId: string, words: string) => void} Undo */

/** @param {string} label @param {() => unknown} onclick */
const button = (label, onclick, style = "") => el("button", { type: "button", class: style, onclick }, label);

/** @param {Pad} pad @param {Change} change */
function changeWords(pad, { add, correct, remove }) {
  if (add) return entryWords(pad, add);
  const number = pad.deals.findIndex(({ id }) => id === (correct?.id ?? remove)) + 1;
  if (!correct) return t(number ? "ui.pad.change.remove" : "ui.pad.change.remove-some", { number });
  return t(number ? "ui.pad.change.correct" : "ui.pad.change.correct-some", {
    number,
    entry: entryWords(pad, correct.counts),
  });
}

/** An entry that was undone is still sent, with its removal, since the room may have had it. @param {Change[]} changes */
function withoutUndone(changes) {
  const undone = changes
    .filter(({ key }) => changes.some(({ remove }) => remove === key))
    .map(({ key }) => key);
  return changes.filter(({ key, remove }) => !undone.includes(remove ?? key));
}

/** The last hand, counting those that are waiting. @param {LivePad} live @param {Undo} undo */
function undoButton({ pad, sender }, undo) {
  const changes = sender.waiting.all;
  const added = changes.flatMap(({ key, add }) => (add ? [{ id: key, counts: add }] : []));
  const last = [...pad.deals, ...added].findLast(({ id }) => !changes.some(({ remove }) => remove === id));
  return pad.mine && last && button(t("ui.pad.undo"), () => undo(last.id, entryWords(pad, last.counts)));
}

/** @param {LivePad} live */
export function refusalNotice({ pad, sender }) {
  const [change, ...behind] = sender.waiting.all;
  const isStale = sender.refusal?.code === "stale-seq";
  const last = pad.deals.at(-1);
  return el(
    "div",
    { class: "notice error pad-refusal" },
    el("p", {}, el("strong", {}, t("ui.pad.refused.heading")), " ", changeWords(pad, change)),
    el(
      "p",
      {},
      sentences(
        sender.refusal?.message,
        isStale && last && t("ui.pad.refused.last-hand", { entry: entryWords(pad, last.counts) }),
      ),
    ),
    behind.length > 0 && el("p", {}, t("ui.pad.refused.behind", { number: behind.length })),
    el(
      "div",
      { class: "pad-extras" },
      button(t("ui.pad.refused.discard"), () => sender.discard(pad)),
      button(isStale ? t("ui.pad.refused.insist") : t("ui.pad.refused.retry"), () => sender.insist(pad)),
    ),
  );
}

/** @param {LivePad} live @param {Undo} undo @param {boolean} isSlow Whether sending has taken long enough to mention. */
export function latest(live, undo, isSlow) {
  const { pad, sender } = live;
  const waiting = withoutUndone(sender.waiting.all);
  if (sender.refusal) return null;
  if (waiting.length && (sender.stalled || isSlow)) {
    const items = waiting.map((change) => el("li", {}, changeWords(pad, change)));
    const heading = el("strong", {}, t("ui.pad.waiting.heading", { number: waiting.length }));
    const kept = sender.waiting.areSafe ? t("ui.pad.waiting.kept") : t("ui.pad.waiting.not-kept");
    const words = el("div", {}, heading, el("ol", {}, items), el("small", {}, kept));
    return el("div", { class: "pad-latest notice" }, words, undoButton(live, undo));
  }
  const last = pad.deals.findLast(({ score }) => score);
  if (waiting.length) return el("div", { class: "pad-latest" }, el("small", {}, t("ui.pad.saving")));
  if (!last) return null;
  const label = last.winner === null ? "ui.sheet.hand-number" : "ui.pad.hand-and-working";
  const working = el(
    "small",
    {},
    t(label, { number: pad.deals.indexOf(last) + 1, working: workingWords(last) }),
  );
  const words = el("div", {}, el("strong", {}, resultWords(pad, last)), " ", working);
  return el("div", { class: "pad-latest" }, words, last === pad.deals.at(-1) && undoButton(live, undo));
}
