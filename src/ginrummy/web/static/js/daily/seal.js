/** Remembers each day's commitment, and checks the secret against it once the day has ended. */

import { messageOf, request } from "../api.js";
import { fill } from "../dom.js";
import { sentences } from "../format.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { verifyRecord } from "../table/fair/record.js";
import { hex, sha256 } from "../table/fair/sha256.js";

const PREF = "dailyCommitments";
const DAYS_KEPT = 14;

/** @returns {Record<string, string>} By date. */
const remembered = () => getPref(PREF, {});

/** The first that this browser is shown stands. @param {string} date @param {string} commitment */
function remember(date, commitment) {
  const days = Object.entries({ [date]: commitment, ...remembered() });
  setPref(PREF, Object.fromEntries(days.sort().slice(-DAYS_KEPT)));
}

/** Whether the deals of one's own game came from this secret. @param {string} tableId @param {string} secret */
async function dealsFollow(tableId, secret) {
  const record = await request("GET", `/tables/${tableId}/record`);
  const verdicts = verifyRecord({ ...record, daily: { ...record.daily, secret } }, {});
  return verdicts.every(({ faults }) => !faults.length);
}

/** @param {DOMStringMap} seal What the page says of the day. @param {HTMLElement} outcome */
export async function checkSeal(
  { date = "", commitment = "", secret, nextDate, nextCommitment, table },
  outcome,
) {
  /** @param {string} tone @param {string} text */
  const say = (tone, text) => {
    outcome.classList.add(tone);
    fill(outcome, text);
  };
  const earlier = remembered()[date];
  if (!secret) remember(date, commitment);
  if (nextDate && nextCommitment) remember(nextDate, nextCommitment);
  if ((earlier ?? commitment) !== commitment) return say("bad", t("ui.daily.seal-changed"));
  if (!secret) return;
  try {
    if (hex(sha256(secret)) !== commitment) say("bad", t("ui.fair.fault.secret"));
    else if (table && !(await dealsFollow(table, secret))) say("bad", t("ui.fair.fault.day"));
    else if (earlier) say("good", t(table ? "ui.daily.deals-verified" : "ui.daily.secret-verified"));
  } catch (error) {
    say("bad", sentences(t("ui.fair.unchecked"), messageOf(error)));
  }
}
