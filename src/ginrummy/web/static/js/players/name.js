/** A player's name, as the way to challenge them. templates/player_name.html draws the same link. */

import { el } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {{ id?: string | null, name: string, bot?: string | null }} Named */

// Nobody can register this name, and it has no profile.
const DELETED_NAME = "Deleted player";

/** Bots, walk-ins and deleted players have none. @param {Named} person */
export const hasProfile = ({ id, name, bot }) => Boolean(id) && !bot && name !== DELETED_NAME;

/** @param {Named} person */
export const plainName = ({ name }) => el("bdi", {}, name === DELETED_NAME ? t("ui.player.deleted-name") : name);

/** Leads to their profile. @param {Named} person */
export function playerLink(person) {
  const name = plainName(person);
  return hasProfile(person) ? el("a", { class: "player-name", href: `/players/${person.id}` }, name) : name;
}
