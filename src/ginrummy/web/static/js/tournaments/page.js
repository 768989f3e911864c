/** A tournament's own page. A phone shows one of its parts at a time, and a wide screen all of them. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { pushOffer } from "../push/offer.js";
import { shareLink } from "../share-link.js";
import { aboutView } from "./about.js";
import { bracket, firstOfLastSixteen } from "./bracket.js";
import { button } from "./controls.js";
import { drawDesk } from "./director.js";
import { cardButton, entrantsView } from "./entrants.js";
import { roundView } from "./games.js";
import { outline } from "./heading.js";
import { challengeButton, challengesView, targetsOf } from "./ladder.js";
import { follow, tournament } from "./live.js";
import { nextStepView } from "./next-step.js";
import { patch } from "./patch.js";
import { RoundTurner } from "./round-turner.js";
import { standingsKey, standingsTable } from "./standings.js";

/** @import {Child} from "../dom.js" */

const MAX_NAMES_ABOVE_DETAILS = 8;

/** @type {string | null} The part that the reader chose. Otherwise the page shows the one that matters now. */
let chosen = null;

// Later rounds are sparse beside a long first one, so the bracket starts as late as the screen calls for.
const wide = matchMedia("(width >= 56rem)");
const bracketStart = new RoundTurner(() =>
  Math.min(tournament.rounds.length, wide.matches ? firstOfLastSixteen() : Infinity),
);

function standingsView() {
  const { format, status, you } = tournament;
  const targets = format === "ladder" ? targetsOf(you.entrant) : [];
  const extra = targets.length
    ? (/** @type {string} */ id) => targets.includes(id) && challengeButton(id)
    : undefined;
  const heading =
    status === "finished" && !tournament.cancelled
      ? t("ui.tournament.standings.final")
      : t("ui.tournament.standings");
  return [el("h2", {}, heading), standingsTable({ name: cardButton, extra }), standingsKey()];
}

/** What each part holds, or null where this tournament has no such part yet. @returns {Record<string, Child[] | null>} */
function parts() {
  const { format, rounds, entrants } = tournament;
  if (format === "ladder" && entrants.length)
    return { bracket: null, games: challengesView(), standings: standingsView() };
  if (!rounds.length) return { bracket: null, games: null, standings: entrantsView() };
  const tree =
    format === "knockout"
      ? [bracketStart.heading(t("ui.tournament.bracket"), draw), bracket(bracketStart.number)]
      : null;
  return { bracket: tree, games: roundView(draw), standings: standingsView() };
}

function usualPart() {
  const { format, status, cards, you, rounds } = tournament;
  if (!rounds.length) return "standings";
  if (you.directs && cards === "real" && status === "playing") return "games";
  if (format === "knockout") return "bracket";
  return status === "finished" || cards === "real" ? "standings" : "games";
}

/** It is kept apart from what is redrawn, since it changes as it is answered. @type {HTMLElement | null} */
let offer = null;

function offerNotifications() {
  const { you, status, format } = tournament;
  if (you.entrant === null || status === "finished") {
    offer?.remove();
    offer = null;
  } else if (!offer) {
    offer = pushOffer(format === "ladder" ? "ladder" : "round");
    if (offer) find("#next").after(offer);
  }
}

function draw() {
  const { name, entrants, status, takes_entries } = tournament;
  patch(find("h1 bdi"), name);
  patch(find("#outline"), outline(tournament, entrants.length));
  patch(find("#next"), nextStepView());
  offerNotifications();
  drawDesk();
  patch(find("#facts"), aboutView());
  patch(find("#share-heading"), takes_entries ? t("ui.tournament.share") : t("ui.tournament.share.closed"));
  const contents = parts();
  find("#standings").setAttribute(
    "aria-label",
    contents.games ? t("ui.tournament.standings") : t("ui.tournament.entrants"),
  );
  for (const [id, content] of Object.entries(contents)) {
    find(`#${id}`).hidden = !content;
    patch(find(`#${id}`), content);
  }
  const tabs =
    contents.games || entrants.length > MAX_NAMES_ABOVE_DETAILS
      ? [...Object.keys(contents).filter((id) => contents[id]), "about"]
      : [];
  const shown = chosen ?? usualPart();
  const tab = (/** @type {string} */ id) => {
    const choose = () => {
      chosen = id;
      draw();
      find(`#views [aria-controls=${id}]`).focus();
    };
    return button(find(`#${id}`).getAttribute("aria-label"), choose, {
      "aria-pressed": id === shown,
      "aria-controls": id,
    });
  };
  patch(find("#views"), tabs.map(tab));
  for (const part of find("#parts").children)
    part.classList.toggle("aside", tabs.length > 0 && part.id !== shown);
  find("#parts").dataset.status = contents.games ? status : "open";
}

const label = t("ui.tournament.share.link");
find("#share").append(shareLink(tournament.id, { page: "tournaments", label, title: tournament.name }));
follow(draw);
