"""Every limit on what people bring. Each is far above what a real game needs.

scripts/limit_table.py makes docs/reference/limits.md from the headings and docstrings here.
"""

from shamble.board import layout

MB = 10**6

# Files

LARGEST_FILE = 2 * MB
"""A scenario, a theme or a set of house rules"""
LARGEST_MAP = 150 * MB
"""A map's picture, VTT file or bundle, packed or unpacked"""
LARGEST_SHEET = 10 * MB
"""A collection's spreadsheet or list"""
LARGEST_WORKBOOK = 100 * MB
"""A spreadsheet, unpacked"""
LARGEST_PHOTO = 50 * MB
"""A figure's photo"""
LARGEST_GAME = 400 * MB
"""An exported game, unpacked, unless it is within the next limit"""
LARGEST_BACKUP = 500 * MB
"""A backup that the static site restores, packed or unpacked"""
MOST_PACKING = 250
"""Times its own size that a larger exported game unpacks to"""
LARGEST_RECORD = 32 * MB
"""One step or one scenario of an exported game, unpacked"""
MOST_MEMBERS = 10_000
"""Files in a bundle, a spreadsheet, an exported game or a backup that the static site restores"""
MOST_POINTS = 200_000
"""Points, doors and lights in a VTT file"""
DEEPEST = 20
"""Parts in a dotted key of a TOML file"""
MOST_PIXELS = 150_000_000
"""Pixels in a picture"""
MAP_PIXELS = 4096
"""Pixels along a map's picture once it is shrunk: the largest canvas that every phone paints"""
PHOTO_PIXELS = 900
"""Pixels along a figure's photo once it is shrunk"""

# Scenarios and house rules

LARGEST_SIDE = layout.LARGEST_SIDE
"""Cells or inches along a map's side"""
MOST_FEATURES = layout.MOST_FEATURES
"""Walls, doors, props or any other one kind of thing on a map"""
LONGEST_WALLS = layout.LONGEST_WALLS
"""Cells or inches of wall on a map, all told"""
WIDEST_TOWN = 200
"""Squares along a generated map's side"""
MOST_PLAYERS = 6
"""Figures in the party"""
MOST_FOES = 1000
"""Foes at the start"""
MOST_ON_A_MAP = 2 * MOST_FOES
"""Figures on a map"""
MOST_AT_A_REAL_TABLE = 150
"""Figures that can be added to a game at a real table"""
LONGEST_KIT_RANGE = 30
"""The longest range that can be stated for a kit game's deed at a real table"""
MOST_OTHERS = 100
"""Bystanders, allies and rivals"""
MOST_LISTED = 200
"""Bands, waves, stashes or any other one kind of thing that a scenario lists"""
MOST_CONTACTS = 100
"""Contacts"""
MOST_VEHICLES = 30
"""Vehicles"""
MOST_CARDS = 120
"""Cards in a deck, and figure cards that a game takes from a collection"""
MOST_IN_A_GROUP = 12
"""People that one figure card brings into a game"""
MOST_ROUNDS = 1000
"""Rounds in a goal, a deadline or a round limit"""
LAST_DAY = 9_999
"""Days since the outbreak"""
MOST_ROWS = 200
"""Rows in a table of house rules, such as the weapons"""
MOST_INVENTIONS = 50
"""Invented rules in a set of house rules, and likewise its statuses and its written rules"""
LONGEST_STATUS = 99
"""Rounds that a status is given for, and the most that one counts to"""
MOST_MORE_ATTACKS = 10
"""Attacks that invented rules add to one turn, between them"""
MOST_CHANCY = 4
"""Invented rules that change an attack's dice only if a die of their own says so"""
MOST_BROUGHT = 100
"""Foes in play, past which invented rules bring no more"""
MOST_EVENTS = 50
"""Events in a scenario"""
LONGEST_STORY = 1000
"""Characters in an event's story"""
LONGEST_NOTES = 20_000
"""Characters in the GM's notes on a scenario, or on one event"""
LONGEST_TITLE = 60
"""Characters in the title of a scenario or of a set of house rules"""
LONGEST_PHRASE = 120
"""Characters in a goal, a background or a long action"""
LONGEST_PROSE = 400
"""Characters in a blurb, a wave's news or a field of a GM's form"""

# Collections

MOST_ENTRIES = 20_000
"""Entries in a collection"""
MOST_FIGURES = 9_999
"""Figures in one entry"""
MOST_COLUMNS = 256
"""Columns in a spreadsheet"""
MOST_CELLS = 5_000_000
"""Cells in a spreadsheet, the empty ones among them included"""
LONGEST_ENTRY = 2000
"""Characters in one line of a list"""

# At the table

MOST_PEOPLE = 40
"""People at a table"""
LONGEST_NAME = 40
"""Characters in the name of a person, a figure, a weapon or a device"""
LONGEST_LINE = 500
"""Characters in a line of chat"""
MOST_DICE = 100
"""Dice in a `/roll`"""
MOST_SIDES = 1000
"""Sides on each of them"""
MOST_IN_A_BAND = 20
"""Figures that a GM drops or kills at once"""
LONGEST_TASK = 10
"""Rounds in a long action"""
LONGEST_STUNT = 200
"""Characters in what a player says that they try, for a stunt"""
HIGHEST_MODIFIER = 20
"""A GM's modifier, either way"""
MOST_STOPS = 64
"""Points that one move goes through, on an open table"""
LONGEST_STEP = 20
"""Seconds for one step, such as the horde's turn. Each try after that has twice as long."""

# Campaigns

LONGEST_CAMPAIGN = 365
"""Days in a campaign"""
MOST_ROADS = 7
"""Roads from its start to safety"""

# A campaign's outings and journal

LONGEST_BOTS_OUTING = 60
"""Seconds for the bots to play one outing"""
LONGEST_NOTE = 10_000
"""Characters in the note on one entry"""
MOST_PHOTOS = 12
"""Photos on one entry"""
JOURNAL_PIXELS = 1600
"""Pixels along each of them once it is shrunk"""

# Requests

LARGEST_REQUEST = 200_000
"""A request that carries no file"""
LARGEST_DRAFT = 5 * MB
"""A map from the editor"""
LARGEST_MESSAGE = 64_000
"""A message on a table's socket"""
MOST_MESSAGES = 10_000
"""Messages from one page in ten seconds"""
MOST_CHATTER = 30
"""Lines of chat, pings and changes of seat from one page in ten seconds"""

# The lab

MOST_GAMES = 10_000_000
"""Games in a run"""
MOST_VALUES = 400
"""Values in a sweep, or cells in its grid"""
MOST_WORKERS = 60
"""Worker processes. Windows can wait on no more."""
MOST_RUNS = 4
"""Runs under way at once"""
