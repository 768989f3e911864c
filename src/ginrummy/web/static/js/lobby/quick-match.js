/** The Quick match button, and its choice of a rated game. */

import { currentPlayer } from "../api.js";
import { find } from "../dom.js";
import { getPref, setPref } from "../prefs.js";
import { sitDown } from "../sit-down.js";

/** @param {import("./filters.js").Filters} filters @param {HTMLElement} problem */
export function offerQuickMatch(filters, problem) {
  const rated = find("#quick-rated", HTMLInputElement);
  rated.disabled = currentPlayer()?.guest ?? true;
  rated.checked = !rated.disabled && getPref("quickRated", false);
  rated.addEventListener("change", () => setPref("quickRated", rated.checked));
  find("#quick-match").addEventListener("click", () =>
    sitDown("/quick-match", { terms: filters.quickTerms, clock: "relaxed", rated: rated.checked }, problem),
  );
}
