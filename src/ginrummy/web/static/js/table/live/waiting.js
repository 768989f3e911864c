/** Before the game: the invitation, the empty seat, and the wait for a player who is away. */

import { currentPlayer, ensurePlayer, request } from "../../api.js";
import { club } from "../../club/settings.js";
import { el } from "../../dom.js";
import { sentences } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { decline, offerOf } from "../../offers.js";
import { emblem } from "../../players/emblem.js";
import { plainName } from "../../players/name.js";
import { pushOffer } from "../../push/offer.js";
import { accountLink, actionButton, joinTable } from "../../sit-down.js";
import { farSeat, isByDays, isSeated } from "../seats.js";
import { playSound } from "../sound.js";
import { arrangedView } from "./arranged.js";
import { closedView, isInvited, playBot, STAND_IN } from "./closed.js";
import { invitation } from "./invitation.js";
import { connection, cover, onTable, tableId } from "./page.js";
import { termsList } from "./terms.js";

/** @import {Table} from "../types.js" */

const trouble = el("p", { class: "notice error", role: "alert" });

/** @param {string} label @param {string} style @param {() => Promise<unknown>} act */
const button = (label, style, act) => actionButton(label, style, act, trouble);

/** @param {Table["seats"][number] | undefined} player @param {string} key */
function headingAbout(player, key) {
  const text = el("span", {}, tParts(key, { name: plainName(player) }));
  return el("h2", { class: "with-emblem" }, player && emblem(player), text);
}

/** @param {HTMLElement[]} actions */
const foot = (actions) =>
  el("div", { class: "waiting-foot" }, trouble, el("div", { class: "actions" }, actions));

/** @param {Table} table */
function invitationView({ options, view }) {
  const advice = sentences(
    !options.private && t("ui.waiting.listed"),
    t("ui.waiting.send-link"),
    !options.rated && !club.membersOnly && t("ui.waiting.they-need-no-account"),
    isByDays({ options }) && t("ui.days.offer-stays"),
  );
  const link = invitation(view.terms);
  const offer = isByDays({ options }) ? pushOffer("turn") : options.private && pushOffer("invitation");
  if (offer) link.append(offer);
  return [
    el("h2", {}, options.private ? t("ui.waiting.invite") : t("ui.waiting.for-opponent")),
    el("p", {}, advice),
    link,
  ];
}

/** @param {Table} table */
function waysOut(table) {
  const leave = () => request("POST", `/tables/${tableId}/moves`, { seq: table.seq, move: "leave" });
  const offered = table.status === "waiting" && offerOf(table).kind;
  if (offered === "challenge") {
    return foot([
      el("a", { class: "button primary", href: "/" }, t("ui.waiting.wait-elsewhere")),
      button(t("ui.waiting.withdraw-challenge"), "quiet", () =>
        leave().then(() => location.replace("/friends")),
      ),
    ]);
  }
  const close = offered === "rematch" ? t("ui.rematch.withdraw") : t("ui.waiting.close");
  return foot([
    button(t("ui.waiting.play-bot-instead", { name: STAND_IN }), "", () =>
      leave().then(() => playBot(table)),
    ),
    button(close, "quiet", () => leave().then(() => location.replace("/lobby"))),
  ]);
}

/** @param {Table} table */
function awaitingView(table) {
  const free = table.stakes ? t("ui.waiting.free-with-stake") : t("ui.waiting.free");
  return [
    headingAbout(table.seats[farSeat(table)], "ui.waiting.for-player"),
    el("p", {}, sentences(t("ui.waiting.away"), free)),
    termsList(table),
    waysOut(table),
  ];
}

/** @param {Table} table */
function hostView(table) {
  const { kind, to } = offerOf(table);
  if (kind !== "quick" && !to) return [...invitationView(table), termsList(table), waysOut(table)];
  const name = plainName(to);
  const [heading, note] = {
    quick: [t("ui.waiting.for-opponent"), t("ui.waiting.quick")],
    rematch: [tParts("ui.waiting.for-rematch", { name }), t("ui.waiting.offer-seen")],
    challenge: [tParts("ui.waiting.for-challenge", { name }), t("ui.waiting.challenge-stays")],
  }[kind === "rematch" || kind === "challenge" ? kind : "quick"];
  return [
    el("h2", {}, heading),
    el("p", {}, note),
    kind === "challenge" && pushOffer("challenge"),
    termsList(table),
    waysOut(table),
  ];
}

async function sit() {
  await ensurePlayer();
  // The socket must be the new player's first, or a private table would shut it out as a stranger's.
  connection.reconnect();
  await joinTable(tableId);
}

/** What a visitor is told, and can press. @param {Table} table @returns {[string, ...HTMLElement[]]} */
function waysIn(table) {
  const notNow = el("a", { href: "/lobby" }, t("ui.waiting.not-now"));
  const price = table.stakes && { sum: formatMoney(table.stakes.bring) };
  if (isInvited(table)) {
    const accept = button(price ? t("ui.waiting.accept-for", price) : t("ui.waiting.accept"), "primary", sit);
    return ["", accept, button(t("ui.rematch.decline"), "", () => decline(tableId))];
  }
  const guest = currentPlayer()?.guest ?? true;
  if (guest && club.membersOnly)
    return [t("ui.club.members-only"), accountLink("/sign-in", t("ui.table.sign-in"), "button primary")];
  if (!(guest && table.options.rated)) {
    return [
      guest ? t("ui.waiting.you-need-no-account") : "",
      button(price ? t("ui.waiting.sit-down-for", price) : t("ui.waiting.sit-down"), "primary large", sit),
      notNow,
    ];
  }
  return [
    t("ui.waiting.rated"),
    accountLink("/register", t("ui.waiting.register"), "button primary"),
    accountLink("/sign-in", t("ui.table.sign-in"), "button"),
  ];
}

/** @param {Table} table */
function visitorView(table) {
  const [note, ...actions] = waysIn(table);
  const asks = offerOf(table).kind === "challenge" ? "ui.waiting.challenges-you" : "ui.waiting.wants-rematch";
  const offers = isInvited(table) ? asks : "ui.waiting.has-seat";
  return [
    headingAbout(table.seats[0], offers),
    note ? el("p", {}, note) : null,
    termsList(table),
    foot(actions),
  ];
}

/** @param {Table} table */
function viewFor(table) {
  if (table.offer?.kind === "arranged" && isSeated(table)) return arrangedView(table);
  if (table.status === "waiting") return isSeated(table) ? hostView : visitorView;
  if (table.deal) return null;
  if (table.status === "finished") return closedView;
  return isSeated(table) && !table.seats[farSeat(table)]?.online ? awaitingView : null;
}

/** Somebody who was waiting here follows their seat. An old link to this table only says where it went. @param {Table} table @param {Table | null} before */
const followsSeat = (table, before) =>
  offerOf(table).kind === "quick" || (before?.status === "waiting" && !document.hidden);

onTable((table, before) => {
  const { moved_to } = offerOf(table);
  if (moved_to && followsSeat(table, before)) return location.replace(`/table/${moved_to}`);
  const view = viewFor(table);
  if (before && viewFor(before) === view) return;
  cover(...(view?.(table) ?? []));
  if (before && !view) playSound("chat");
});
