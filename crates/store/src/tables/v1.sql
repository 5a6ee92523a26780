CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    origin INTEGER NOT NULL,
    kind TEXT NOT NULL,
    givens TEXT NOT NULL,
    level INTEGER NOT NULL,
    daily INTEGER,
    turn INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    length INTEGER NOT NULL,
    applied INTEGER NOT NULL,
    grid TEXT NOT NULL,
    elapsed INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    selected INTEGER,
    marked_wrong BLOB NOT NULL,
    helped INTEGER NOT NULL,
    solution_shown INTEGER NOT NULL,
    loss_reported INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_turn ON games (turn);
CREATE INDEX unfinished_games ON games (turn) WHERE played = 1 AND won = 0;
CREATE INDEX games_by_givens ON games (givens, won, turn) WHERE played = 1;
CREATE INDEX daily_games ON games (daily, won, turn, played) WHERE daily IS NOT NULL;

CREATE TABLE moves (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    changes BLOB NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE wins (
    origin INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    level INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    time INTEGER NOT NULL,
    turn INTEGER NOT NULL
) STRICT;
CREATE INDEX wins_by_time ON wins (level, helped, time);
CREATE INDEX wins_by_turn ON wins (level, turn, time, helped);

CREATE TABLE tallies (
    level INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    won INTEGER NOT NULL,
    middle_time INTEGER NOT NULL,
    middle_origin INTEGER NOT NULL,
    PRIMARY KEY (level, helped)
) STRICT, WITHOUT ROWID;

CREATE TABLE streaks (
    first_day INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE practice (
    technique TEXT PRIMARY KEY,
    solved INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE collections (
    id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    size INTEGER NOT NULL,
    rated INTEGER NOT NULL
) STRICT;

CREATE TABLE puzzles (
    collection INTEGER NOT NULL,
    place INTEGER NOT NULL,
    givens TEXT NOT NULL,
    contents BLOB,
    name TEXT NOT NULL,
    line INTEGER,
    grade INTEGER,
    PRIMARY KEY (collection, place)
) STRICT, WITHOUT ROWID;
