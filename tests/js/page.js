/** An empty page in English, for the modules that build elements. Import it before them. */

import "./english.js";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

GlobalRegistrator.register({ url: "http://club.test/" });
