/** Shows a new recovery code, the only time that anyone can see it. */

import { fill, find } from "../dom.js";

/**
 * @param {string} code
 * @returns {Promise<void>} Settles once the player has put it away.
 */
export function showRecoveryCode(code) {
  const dialog = find("#recovery-code", HTMLDialogElement);
  const place = find(".code", HTMLElement, dialog);
  fill(place, code);
  document.querySelector("#no-recovery-code")?.remove();
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(fill(place)), { once: true }),
  );
}
