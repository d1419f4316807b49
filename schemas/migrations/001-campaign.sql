-- Format version 1 of the campaign file. docs/file-format.md explains it.
-- Flags are 0 or 1. `position` orders a table's rows.

-- One row: the campaign's name, turn and options.
CREATE TABLE campaign (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  scenario TEXT,
  summary TEXT,
  description TEXT,
  credit TEXT,
  rules TEXT NOT NULL,
  quick_battle INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  turns INTEGER NOT NULL,
  minutes INTEGER NOT NULL,
  finished INTEGER NOT NULL,
  cards_each INTEGER NOT NULL,
  card_draws INTEGER NOT NULL,
  cards_added INTEGER NOT NULL,
  map_width INTEGER NOT NULL,
  map_height INTEGER NOT NULL,
  picture TEXT, -- the id of a row of map_picture
  picture_x INTEGER NOT NULL, -- where it lies; all four are 0 if it covers just the whole map
  picture_y INTEGER NOT NULL,
  picture_width INTEGER NOT NULL,
  picture_height INTEGER NOT NULL,
  hear_everyone INTEGER NOT NULL,
  fail_chits INTEGER NOT NULL,
  replies INTEGER NOT NULL,
  other_methods INTEGER NOT NULL,
  three_reasons INTEGER NOT NULL,
  method TEXT NOT NULL
);

-- What a turn is called.
CREATE TABLE turn_name (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  name TEXT NOT NULL
);

CREATE TABLE side (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  colour TEXT,
  emblem TEXT,
  brief TEXT
);

-- `name` is the character, and `person` whoever plays them.
CREATE TABLE player (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  role TEXT,
  person TEXT,
  side TEXT NOT NULL REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  brief TEXT,
  chits INTEGER NOT NULL,
  gone INTEGER NOT NULL
);

-- A shape is "x,y x,y ...", with a semicolon between its parts.
CREATE TABLE area (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  terrain TEXT NOT NULL, -- plain, forest, hills, mountains, marsh, river, coast, sea
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  shape TEXT
);

-- A route runs both ways.
CREATE TABLE route (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  from_area TEXT NOT NULL REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  to_area TEXT NOT NULL REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  kind TEXT NOT NULL, -- road, pass, crossing, sea
  closed INTEGER NOT NULL
);

-- Geography that is drawn and has no effect on play.
CREATE TABLE feature (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  kind TEXT NOT NULL, -- sea, lake, river, mountains, hills, forest, marsh, region
  name TEXT,
  shape TEXT NOT NULL,
  size INTEGER NOT NULL
);

-- `cards` is its worth in victory points.
CREATE TABLE town (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  area TEXT NOT NULL REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  owner TEXT REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  cards INTEGER NOT NULL,
  fortification INTEGER NOT NULL,
  besieger TEXT REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  breaches INTEGER NOT NULL,
  burnt INTEGER NOT NULL
);

-- A goal counts if achieved, or while the player's side holds `town`.
CREATE TABLE goal (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  player TEXT NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  text TEXT NOT NULL,
  points INTEGER NOT NULL,
  town TEXT REFERENCES town DEFERRABLE INITIALLY DEFERRED,
  achieved INTEGER NOT NULL,
  revealed INTEGER NOT NULL
);

-- Each draw of the objective deck.
CREATE TABLE card_draw (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  town TEXT NOT NULL REFERENCES town DEFERRABLE INITIALLY DEFERRED
);

-- The three numbers here are the base; rating_change adds to them.
-- A force that is `gone` stays for the records.
CREATE TABLE force (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  side TEXT NOT NULL REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  player TEXT REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  leader TEXT,
  area TEXT NOT NULL REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  movement INTEGER NOT NULL,
  attacks INTEGER NOT NULL,
  break_point INTEGER NOT NULL,
  hidden INTEGER NOT NULL,
  destination TEXT REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  forced_march INTEGER NOT NULL,
  came_from TEXT REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  gone INTEGER NOT NULL
);

-- Today's stands. Those that were destroyed are in battle_stand.
CREATE TABLE stand (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  force TEXT NOT NULL REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  type TEXT NOT NULL,
  general INTEGER NOT NULL
);

-- The ladder: a d6 must show `target` or more.
CREATE TABLE rung (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  name TEXT,
  target INTEGER NOT NULL
);

-- Rivals share `contest`, and the steps of a big project share `project`.
-- `rolls` holds every throw, the last at the end.
CREATE TABLE argument (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  player TEXT NOT NULL REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  text TEXT NOT NULL,
  result TEXT,
  reasons TEXT,
  kind TEXT NOT NULL, -- plain, yes-and, yes-but, no-actually, trouble, final
  answers TEXT REFERENCES argument DEFERRABLE INITIALLY DEFERRED,
  method TEXT NOT NULL, -- ladder, pros-cons, vote
  rung TEXT REFERENCES rung DEFERRABLE INITIALLY DEFERRED,
  target INTEGER NOT NULL,
  pros INTEGER NOT NULL,
  cons INTEGER NOT NULL,
  votes TEXT,
  contest TEXT REFERENCES argument DEFERRABLE INITIALLY DEFERRED,
  contest_kind TEXT NOT NULL, -- dice-off, conflict
  contest_rank INTEGER NOT NULL,
  project TEXT REFERENCES argument DEFERRABLE INITIALLY DEFERRED,
  steps INTEGER NOT NULL,
  verdict TEXT NOT NULL, -- unknown, open, succeeded, failed, overturned
  rolls TEXT,
  ruling INTEGER NOT NULL,
  rerolled INTEGER NOT NULL,
  secret INTEGER NOT NULL,
  secret_trigger TEXT
);

-- A command that runs when its argument succeeds, and the changes that it made.
CREATE TABLE effect (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  argument TEXT NOT NULL REFERENCES argument DEFERRABLE INITIALLY DEFERRED,
  command TEXT NOT NULL,
  state TEXT NOT NULL, -- waiting, applied, failed, cancelled
  changes TEXT
);

-- It counts until it has `ended`. With no `cause`, its argument is the cause.
CREATE TABLE rating_change (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  force TEXT NOT NULL REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  rating TEXT NOT NULL, -- movement, attacks, break-point
  amount INTEGER NOT NULL,
  cause TEXT,
  argument TEXT REFERENCES argument DEFERRABLE INITIALLY DEFERRED,
  turn INTEGER NOT NULL,
  duration TEXT NOT NULL, -- until-cancelled, next-battle, turns
  last_turn INTEGER NOT NULL,
  battle TEXT REFERENCES battle DEFERRABLE INITIALLY DEFERRED,
  ended INTEGER NOT NULL,
  secret INTEGER NOT NULL
);

-- A label on one thing, or with none named, on the whole map.
CREATE TABLE status (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  label TEXT NOT NULL,
  side TEXT REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  force TEXT REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  town TEXT REFERENCES town DEFERRABLE INITIALLY DEFERRED,
  area TEXT REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  route TEXT REFERENCES route DEFERRABLE INITIALLY DEFERRED,
  ground TEXT NOT NULL, -- none, works, rough
  argument TEXT REFERENCES argument DEFERRABLE INITIALLY DEFERRED,
  turn INTEGER NOT NULL,
  duration TEXT NOT NULL, -- until-cancelled, next-battle, turns
  last_turn INTEGER NOT NULL,
  battle TEXT REFERENCES battle DEFERRABLE INITIALLY DEFERRED,
  ended INTEGER NOT NULL,
  secret INTEGER NOT NULL
);

-- The scenario's ready arguments.
CREATE TABLE template (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  text TEXT NOT NULL,
  rung TEXT REFERENCES rung DEFERRABLE INITIALLY DEFERRED,
  side TEXT REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  hostile INTEGER NOT NULL,
  effects TEXT
);

-- Something true beyond the arguments that succeeded.
CREATE TABLE fact (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  text TEXT NOT NULL,
  argument TEXT REFERENCES argument DEFERRABLE INITIALLY DEFERRED,
  turn INTEGER NOT NULL,
  duration TEXT NOT NULL, -- until-cancelled, next-battle, turns
  last_turn INTEGER NOT NULL,
  battle TEXT REFERENCES battle DEFERRABLE INITIALLY DEFERRED,
  ended INTEGER NOT NULL,
  secret INTEGER NOT NULL
);

CREATE TABLE reminder (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  text TEXT NOT NULL,
  turn INTEGER NOT NULL,
  done INTEGER NOT NULL
);

-- Points for a side or for one player.
CREATE TABLE award (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  side TEXT REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  player TEXT REFERENCES player DEFERRABLE INITIALLY DEFERRED,
  points INTEGER NOT NULL,
  cause TEXT,
  turn INTEGER NOT NULL
);

-- `moves` counts its rows in battle_move.
CREATE TABLE battle (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  area TEXT NOT NULL REFERENCES area DEFERRABLE INITIALLY DEFERRED,
  rules TEXT NOT NULL,
  kind TEXT NOT NULL, -- battle, skirmish, ambush
  state TEXT NOT NULL, -- pending, fighting, settled, accepted
  settled TEXT NOT NULL, -- canvas, computer, table
  attacker_computer TEXT,
  defender_computer TEXT,
  moves INTEGER NOT NULL,
  victor TEXT NOT NULL, -- nobody, attacker, defender
  ending TEXT NOT NULL, -- none, broken, wiped-out, conceded, withdrew, turn-limit
  turns INTEGER NOT NULL
);

-- A force as it went into a battle. The first of each role commands.
CREATE TABLE battle_force (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  battle TEXT NOT NULL REFERENCES battle DEFERRABLE INITIALLY DEFERRED,
  force TEXT NOT NULL REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  name TEXT NOT NULL,
  side TEXT NOT NULL REFERENCES side DEFERRABLE INITIALLY DEFERRED,
  role TEXT NOT NULL, -- attacker, defender
  movement INTEGER NOT NULL,
  attacks INTEGER NOT NULL,
  break_point INTEGER NOT NULL
);

-- Each stand's part in a battle.
CREATE TABLE battle_stand (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  battle TEXT NOT NULL REFERENCES battle DEFERRABLE INITIALLY DEFERRED,
  force TEXT NOT NULL REFERENCES force DEFERRABLE INITIALLY DEFERRED,
  stand TEXT NOT NULL,
  type TEXT NOT NULL,
  general INTEGER NOT NULL,
  role TEXT NOT NULL, -- attacker, defender
  fate TEXT NOT NULL, -- stood, fled, destroyed
  kills INTEGER NOT NULL
);

-- The campaign's own copy of each battle game's tables.
CREATE TABLE rule_table (
  id TEXT NOT NULL PRIMARY KEY,
  position INTEGER NOT NULL,
  xml TEXT NOT NULL
);

-- Each PNG, JPEG or SVG file that a step has laid under the map, by its SHA-256. It is outside the
-- journal, and a row never changes.
CREATE TABLE map_picture (
  id TEXT NOT NULL PRIMARY KEY,
  file BLOB NOT NULL
);

-- One row. The tables above are as they stood after step `head`; later steps are undone.
-- `revision` rises with every write, so that a program can tell when another has been here.
CREATE TABLE journal (
  head INTEGER NOT NULL,
  revision INTEGER NOT NULL
);

-- Step 0 makes the campaign from its scenario. Each later step is one command.
CREATE TABLE step (
  number INTEGER PRIMARY KEY,
  time TEXT NOT NULL, -- ISO 8601, UTC
  turn INTEGER NOT NULL, -- in which it was given
  command TEXT NOT NULL,
  rolls TEXT NOT NULL, -- "d6=5 d6=2"
  ruling INTEGER NOT NULL, -- the GM overruled a rule
  events TEXT NOT NULL -- one a line, in the form of a command
);

-- What a step did to one row, as JSON objects of columns. `old` is NULL for a row that it added,
-- and `new` for one that it removed.
CREATE TABLE change (
  step INTEGER NOT NULL REFERENCES step ON DELETE CASCADE,
  number INTEGER NOT NULL,
  table_name TEXT NOT NULL,
  row_id TEXT NOT NULL,
  old TEXT,
  new TEXT,
  PRIMARY KEY (step, number)
) WITHOUT ROWID;

-- One move on a battlefield. Move 0 deploys it. `changes` is {"piece.3.x": [old, new], ...}, and
-- the field as it stands is every move since the last move 0, up to step `head`.
CREATE TABLE battle_move (
  step INTEGER NOT NULL REFERENCES step ON DELETE CASCADE,
  battle TEXT NOT NULL,
  number INTEGER NOT NULL,
  command TEXT NOT NULL,
  events TEXT NOT NULL,
  changes TEXT NOT NULL,
  PRIMARY KEY (step, battle, number)
);
CREATE INDEX battle_move_by_battle ON battle_move (battle, step);

-- Real time spent on each turn. It is outside the journal, so undo leaves it alone. While the clock
-- runs, one row also has `since`, the Unix time up to which `seconds` is counted. If more than
-- `patience` seconds then pass with no write, the clock has stopped and they do not count.
CREATE TABLE clock (
  turn INTEGER PRIMARY KEY,
  seconds INTEGER NOT NULL,
  since INTEGER,
  patience INTEGER
);
