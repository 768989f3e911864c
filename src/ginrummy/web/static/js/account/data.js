/** Downloading a player's data, and deleting their account. */

import { download } from "../api.js";
import { find } from "../dom.js";
import { dialogFor, goToTheFront } from "./dialog.js";
import { onSubmit } from "./forms.js";

onSubmit(find("#export", HTMLFormElement), () => download("/me/export", "gin-rummy-data.json"));
dialogFor("delete", "/me/delete", goToTheFront);
