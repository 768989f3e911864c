/** Downloading a backup, and the two checks that take a while: the audit, and wins that look arranged. */

import { onSubmit } from "../account/forms.js";
import { request, requestLongWork } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { signedMoney } from "../money.js";
import { plainName } from "../players/name.js";

/** @import {Child} from "../dom.js" */
/**
 * @typedef {{ id: string, name: string, wins: number, losses: number }} Results
 * @typedef {Results & { patterns: string[], most_beaten: Results, net_pence: number }} Suspect
 */

/** @param {string} id @param {string} path @param {(reply: any) => Child[]} describe */
function setUpCheck(id, path, describe) {
  const form = find(`#${id}`, HTMLFormElement);
  const outcome = find("[role=status]", HTMLElement, form);
  onSubmit(form, async () => {
    fill(outcome, el("p", { class: "notice" }, t("ui.organiser.checking")));
    try {
      fill(outcome, describe(await requestLongWork("GET", path)));
    } catch (error) {
      fill(outcome);
      throw error;
    }
  });
}

/** @param {{ ok: boolean, tables: number, entries: number, differences: string[] }} findings */
function describeAudit({ ok, tables, entries, differences }) {
  if (ok) return [el("p", { class: "notice success" }, t("ui.organiser.audit.ok", { tables, entries }))];
  return [
    el("p", { class: "notice error" }, t("ui.organiser.audit.failed", { count: differences.length })),
    el("pre", { lang: "en" }, differences.join("\n")),
  ];
}

/** @param {Results} player */
const memberLink = ({ id, name }) => el("a", { href: `/organiser/members/${id}` }, plainName({ name }));

/** @param {Suspect} suspect */
function suspectRow(suspect) {
  const { wins, losses, most_beaten: beaten } = suspect;
  const against = { name: memberLink(beaten), wins: beaten.wins, losses: beaten.losses };
  const lines = [
    el("b", {}, memberLink(suspect)),
    ...suspect.patterns.map((pattern) => t(`ui.organiser.wins.pattern.${pattern}`)),
    t("ui.organiser.wins.record", { wins, losses, money: signedMoney(suspect.net_pence) }),
    tParts("ui.organiser.wins.most-beaten", against),
  ];
  const paragraphs = lines.map((line) => el("p", {}, line));
  return el("li", {}, el("div", {}, paragraphs));
}

/** @param {{ days: number, players: Suspect[] }} found */
function describeWins({ days, players }) {
  if (players.length === 0) {
    return [el("p", { class: "notice success" }, t("ui.organiser.wins.none", { count: days }))];
  }
  return [
    el("p", { class: "notice" }, t("ui.organiser.wins.some", { count: days })),
    el("ul", { class: "rows" }, players.map(suspectRow)),
  ];
}

const backup = find("#backup", HTMLFormElement);
onSubmit(backup, async (values) => {
  const outcome = find("[role=status]", HTMLElement, backup);
  fill(outcome);
  const { path } = await request("POST", "/organiser/backups", values);
  backup.reset();
  fill(outcome, t("ui.organiser.backup-started"));
  // The page stays if the reply is a file, and gives way to any refusal.
  location.assign(path);
});
setUpCheck("audit", "/organiser/audit", describeAudit);
setUpCheck("wins", "/organiser/suspicious-wins", describeWins);
