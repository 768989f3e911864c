/** A player's name, as the way to challenge them. templates/player_name.html draws the same link. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { botTitle } from "../terms.js";

/** @typedef {{ id?: string | null, name: string, bot?: string | null }} Named */

// Not words: the stored name, which nobody can register.
const DELETED_NAME = "Deleted player";
// Not words: how a guest's stored name starts.
const GUEST_MARK = "Guest ";

/** Bots, walk-ins and deleted players have none. @param {Named} person */
export const hasProfile = ({ id, name, bot }) => Boolean(id) && !bot && name !== DELETED_NAME;

/** The room's own words in a name are in the reader's language. @param {Named} person */
export function nameOf({ name, bot }) {
  if (bot) return t("player.bot", { name: botTitle(bot) });
  if (name.startsWith(GUEST_MARK)) return t("player.guest", { name: name.slice(GUEST_MARK.length) });
  return name === DELETED_NAME ? t("player.deleted") : name;
}

/** @param {Named | null | undefined} person */
export const plainName = (person) => el("bdi", {}, person && nameOf(person));

/** Leads to their profile. @param {Named} person */
export function playerLink(person) {
  const name = plainName(person);
  return hasProfile(person) ? el("a", { class: "player-name", href: `/players/${person.id}` }, name) : name;
}
