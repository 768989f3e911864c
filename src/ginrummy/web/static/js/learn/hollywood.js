/** How to play's Hollywood example, on the same sheet as at the table. */

import { fill, find } from "../dom.js";
import { hollywoodSheet } from "../hollywood-sheet.js";
import { t } from "../i18n.js";

const place = find("[data-series]");
fill(
  place,
  hollywoodSheet({ ...JSON.parse(place.dataset.series ?? ""), names: [t("ui.seat.you"), t("ui.seat.them")] }),
);
