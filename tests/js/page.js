/** An empty page, for the modules that build elements. Import it before them. */

import { GlobalRegistrator } from "@happy-dom/global-registrator";

GlobalRegistrator.register({ url: "http://club.test/" });
