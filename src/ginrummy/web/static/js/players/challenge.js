/** The page that challenges one player. */

import { NewTableForm } from "../new-table/form.js";

new NewTableForm();
