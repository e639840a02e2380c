/** What the page's own address says. */

import { PATH } from "../common/transport.js";

export const TABLE_ID = PATH.split("/")[2];
/** The table's routes, as `call` takes them. */
export const TABLE = `/tables/${TABLE_ID}`;
export const ON_TV = new URLSearchParams(location.search).has("tv");
export const QUERY = ON_TV ? "?tv=1" : "";
