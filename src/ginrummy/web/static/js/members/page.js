/** The organiser's page for adding members and printing their cards. */

import { find } from "../dom.js";
import { setUpCards } from "./cards.js";
import { setUpImport } from "./import.js";

const section = find("#import");
const batchSize = Number(section.dataset.batchSize);

/**
 * The room takes a long list a batch at a time, so that no game waits behind it.
 * @template Item
 * @param {Item[]} items
 */
function inBatches(items) {
  const length = Math.ceil(items.length / batchSize);
  return Array.from({ length }, (_, place) => items.slice(place * batchSize, (place + 1) * batchSize));
}

/** @typedef {typeof inBatches} InBatches */

setUpImport(section, inBatches, setUpCards(find("#cards", HTMLFormElement), inBatches));
