/** What the page was told of the club. A stranger to a members-only room gets no notice or presets. */

import { find } from "../dom.js";

/** @import {Preset} from "../rules.js" */
/** @typedef {{ text: string, posted_at: number }} Notice */

/** @type {{ membersOnly: boolean, notice: Notice | null, presets: Preset[] }} */
export const club = JSON.parse(find("script#club").textContent ?? "");
