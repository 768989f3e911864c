/** The header's menu and name, and the footer's choice of pack. A page may have neither. */

import { currentPlayer } from "./api.js";
import { el, fill } from "./dom.js";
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

document.addEventListener("playerchange", () => {
  const link = document.querySelector(".account-link");
  if (!link) return;
  link.setAttribute("href", "/account");
  fill(link, el("bdi", {}, currentPlayer()?.name));
});
