/** The limits of core/limits.py that forms enforce. tests/test_browser_types.py compares them. */

export const LONGEST_NAME = 40;
export const LONGEST_NOTE = 10_000;
export const LONGEST_TITLE = 60;
export const MOST_FOES = 1000;
export const MOST_PHOTOS = 12;
export const MOST_PLAYERS = 6;
