/** What the page's own address says. */

export const TABLE_ID = location.pathname.split("/")[2];
/** The table's routes, as `call` takes them. */
export const TABLE = `/tables/${TABLE_ID}`;
export const ON_TV = new URLSearchParams(location.search).has("tv");
export const QUERY = ON_TV ? "?tv=1" : "";
