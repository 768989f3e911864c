/** What surrounds a page: the header's menu and name, the footer's choice of pack, and the inbox. */

import { fill } from "./dom.js";
import { emblem } from "./players/emblem.js";
import { plainName } from "./players/name.js";
import { getPref, setPref } from "./prefs.js";

const toggle = document.querySelector(".more-toggle");
if (toggle instanceof HTMLElement) {
  const isOpen = () => toggle.getAttribute("aria-expanded") === "true";
  document.addEventListener("click", (event) => {
    toggle.setAttribute("aria-expanded", String(event.target === toggle && !isOpen()));
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    toggle.setAttribute("aria-expanded", "false");
    toggle.focus();
  });
}

const packChoice = document.querySelector("[data-four-colour]");
if (packChoice instanceof HTMLInputElement) {
  packChoice.checked = getPref("fourColour", false);
  packChoice.addEventListener("change", () => setPref("fourColour", packChoice.checked));
}

document.addEventListener("playerchange", (event) => {
  if (!(event instanceof CustomEvent)) return;
  for (const link of document.querySelectorAll(".account-link")) {
    link.setAttribute("href", "/account");
    fill(link, emblem(event.detail), plainName(event.detail));
  }
});

// A card table has no room to spare, so its inbox is a button in the bar.
if (document.querySelector(".table-bar")) void import("./inbox/table-tool.js");
// A page with no header is for a wall or a printer, and has none.
else if (document.querySelector(".site-header")) void import("./inbox/page-bar.js");
