/** A player's name at a table. It opens their card over the felt, since a link would lead away from the game. */

import { currentPlayer, messageOf, request } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { openDialog } from "../table/dialog.js";
import { challengeLink, friendButton, recordList } from "./between.js";
import { hasProfile, nameOf } from "./name.js";

/** @typedef {{ id: string, name: string, bot?: string | null }} Person */

/** @param {Person} person */
async function openCard({ id, name }) {
  const body = el("div", {});
  openDialog(nameOf({ name }), [body]);
  try {
    /** @type {{ you: import("./between.js").Between | null }} */
    const { you } = await request("GET", `/players/${id}`);
    const news = el("p", { class: "notice", role: "status" });
    const actions = !you?.blocked && [challengeLink(id), friendButton(id, you?.friend ?? false, news)];
    const profile = el("a", { class: "button quiet", href: `/players/${id}` }, t("ui.friends.profile"));
    fill(body, you && recordList(you), news, el("p", { class: "actions" }, actions, profile));
  } catch (error) {
    fill(body, el("p", { class: "notice error", role: "alert" }, messageOf(error)));
  }
}

/** Plain words for a bot, and for the player's own seat. @param {Person | null} person @param {string} label */
export function playerButton(person, label) {
  if (!person || !hasProfile(person) || person.id === currentPlayer()?.id) return label;
  const onclick = () => openCard(person);
  return el("button", { type: "button", class: "name-button", "aria-haspopup": "dialog", onclick }, label);
}
