/** A newly installed room compiles its bots and coach. Whoever has to wait for that is shown how far it is. */

import { preparation } from "./api.js";
import { el } from "./dom.js";
import { t } from "./i18n.js";

const ASK_EVERY_MS = 2000;

/** @type {Set<() => boolean>} */
const waits = new Set();
/** @type {HTMLElement | null} */
let notice = null;
const bar = el("progress");
let isWatching = false;

/** @param {number} done @param {number} total */
function show(done, total) {
  notice ??= document.body.appendChild(
    el("div", { class: "notice preparing", role: "status" }, el("label", {}, t("ui.preparing"), bar)),
  );
  Object.assign(bar, { max: total, value: done });
}

/** Shows the notice until the room is ready, or nothing on this page waits. @param {() => boolean} isWaiting */
export async function showPreparation(isWaiting) {
  waits.add(isWaiting);
  if (isWatching) return;
  isWatching = true;
  while ([...waits].some((wait) => wait())) {
    const progress = await preparation().catch(() => null);
    if (!progress || progress.done === progress.total) break;
    show(progress.done, progress.total);
    await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
  }
  waits.clear();
  notice?.remove();
  notice = null;
  isWatching = false;
}
