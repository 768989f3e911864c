/** Gives modules the catalogue that a page would. Import it before any of them. */

import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

const file = new URL("../../src/ginrummy/messages/locales/en.po", import.meta.url);
const entries = Object.values(po.parse(readFileSync(file)).translations[""]);

globalThis.catalogue = {
  locale: "en-GB",
  plural: (count) => Number(count !== 1),
  messages: Object.fromEntries(
    entries.map((each) => [each.msgid, each.msgid_plural ? each.msgstr : each.msgstr[0]]),
  ),
};
