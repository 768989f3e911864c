/** The lobby's socket sends the whole lobby once, and after that only what has changed. */

/** @import {Listing, Lobby, Person} from "./rows.js" */
/** @template Item @typedef {{ put: Item[], drop: string[] }} Change */
/**
 * @typedef {object} Changes
 * @property {Change<Listing>} [open]
 * @property {Change<Listing>} [playing]
 * @property {Change<Listing>} [mine]
 * @property {Change<Person> & { count: number }} [online]
 */

/** @template {{ id: string }} Item @param {Item[]} items @param {Change<Item>} [change] */
function changed(items, change) {
  const byId = new Map([...items, ...(change?.put ?? [])].map((item) => [item.id, item]));
  for (const id of change?.drop ?? []) byId.delete(id);
  return [...byId.values()];
}

/** @param {Lobby} lobby @param {Changes} changes @returns {Lobby} */
export function withChanges(lobby, { open, playing, mine, online }) {
  return {
    open: changed(lobby.open, open),
    playing: changed(lobby.playing, playing),
    mine: changed(lobby.mine, mine),
    online: { count: (online ?? lobby.online).count, players: changed(lobby.online.players, online) },
  };
}
