/** Which lessons this browser has finished. */

import { getPref, setPref } from "../prefs.js";

/** @param {string} lesson */
export const isDone = (lesson) => getPref(`lesson.${lesson}`, false);

/** @param {string} lesson */
export const markDone = (lesson) => setPref(`lesson.${lesson}`, true);
