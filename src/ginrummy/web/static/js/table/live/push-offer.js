/** In a game by days, offers notifications while the opponent is to play, when the felt can spare the room. */

import { find } from "../../dom.js";
import { pushOffer } from "../../push/offer.js";
import { isByDays, isSeated } from "../seats.js";
import { onTable } from "./page.js";

/** @type {HTMLElement | null} */
let offer = null;

onTable((table) => {
  const { deal, seats, status, view } = table;
  const waits = isByDays(table) && isSeated(table) && status === "playing" && deal && !view.legal.length;
  if (!waits || seats[1]?.bot) {
    offer?.remove();
    offer = null;
  } else if (!offer) {
    offer = pushOffer("turn");
    offer?.classList.add("above-felt");
    if (offer) find("#felt").before(offer);
  }
});
