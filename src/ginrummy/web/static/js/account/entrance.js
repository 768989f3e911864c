/** The pages for registering and signing in. */

import { request } from "../api.js";
import { find } from "../dom.js";
import { onSubmit } from "./forms.js";

const form = find("#entrance", HTMLFormElement);
const { route = "", next = "/" } = form.dataset;

onSubmit(form, async (values) => {
  await request("POST", route, values);
  location.replace(next);
});
