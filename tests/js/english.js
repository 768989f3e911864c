/** Gives modules the catalogue that a page would. Import it before any of them. */

import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";

const folder = new URL("../../src/ginrummy/messages/locales/", import.meta.url);
const files = ["en.po", ...readdirSync(folder).filter((name) => /^en\..+\.po$/.test(name))];
const entries = files.flatMap((name) =>
  Object.values(
    po.parse(readFileSync(new URL(name, folder)), { defaultCharset: "utf-8" }).translations[""] ?? {},
  ),
);

globalThis.catalogue = {
  locale: "en-GB",
  plural: (count) => Number(count !== 1),
  messages: Object.fromEntries(
    entries.map((each) => [each.msgid, each.msgid_plural ? each.msgstr : each.msgstr[0]]),
  ),
};
