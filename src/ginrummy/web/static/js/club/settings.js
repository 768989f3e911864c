/** What the page was told of the club. A stranger to a members-only room is told nothing. */

/** @import {Preset} from "../rules.js" */
/** @typedef {{ text: string, posted_at: number }} Notice */

/** @type {{ notice: Notice | null, presets: Preset[] }} */
export const club = JSON.parse(
  document.querySelector("script#club")?.textContent ?? '{"notice": null, "presets": []}',
);
