/** What lies between the player and one other: their record, and whether they are kept as a friend. */

import { ensurePlayer, request } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { actionButton } from "../sit-down.js";

/** @typedef {{ wins: number, losses: number, ties: number, friend: boolean, blocked: boolean }} Between */

/** @param {Between} between */
export function recordList({ wins, losses, ties }) {
  if (!wins && !losses && !ties) return el("p", {}, t("ui.friends.never-played"));
  /** @param {string} label @param {number} count */
  const figure = (label, count) => el("div", {}, el("dt", {}, label), el("dd", {}, count));
  return el(
    "dl",
    { class: "record" },
    figure(t("ui.friends.wins"), wins),
    figure(t("ui.friends.losses"), losses),
    ties > 0 && figure(t("ui.friends.ties"), ties),
  );
}

/** @param {string} playerId */
export const challengeLink = (playerId, style = "primary") =>
  el("a", { class: `button ${style}`, href: `/challenge/${playerId}` }, t("ui.friends.challenge"));

/** The reply is the list of friends. @param {string} playerId @param {boolean} friend */
export async function setFriend(playerId, friend) {
  await ensurePlayer();
  return request(friend ? "PUT" : "DELETE", `/friends/${playerId}`);
}

/** @param {string} playerId @param {boolean} isFriend @param {HTMLElement} news */
export function friendButton(playerId, isFriend, news) {
  let friend = isFriend;
  const label = () => (friend ? t("ui.friends.remove") : t("ui.friends.add"));
  async function toggle() {
    await setFriend(playerId, !friend);
    friend = !friend;
    fill(button, label());
    fill(news, friend ? t("ui.friends.added") : t("ui.friends.removed"));
  }
  const button = actionButton(label(), "", toggle, news);
  return button;
}
