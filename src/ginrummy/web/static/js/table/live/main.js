/** The table's page. Each part adds itself; tools are listed here from right to left. */

import { t } from "../../i18n.js";
import { termsTitle } from "../../terms.js";
import { showTitle } from "../toolbar.js";
import "./menu.js";
import "./fairness.js";
import "./chat.js";
import "./score.js";
import "./clock.js";
import "./presence.js";
import "./stakes.js";
import "./final.js";
import "./round.js";
import "./pause.js";
import "./look-back.js";
import "./days.js";
import "./push-offer.js";
import "./waiting.js";
import "../../coach/live.js";
import { onTable } from "./page.js";

onTable(({ view }) => {
  const title = termsTitle(view.terms);
  showTitle(view.terms);
  document.title = t(view.legal.length ? "ui.table.tab-title-your-turn" : "ui.table.tab-title", { title });
});
