/** What every page does for the installed room. */

import { keepSubscription } from "../push/device.js";
import "./upgrade.js";

// There is no worker over plain HTTP, and a private window may refuse one. The pages do without.
navigator.serviceWorker
  ?.register("/service-worker.js")
  .then(keepSubscription)
  .catch(() => {});
