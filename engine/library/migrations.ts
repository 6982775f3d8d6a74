// The library's schema, as numbered steps. A released step never changes; `user_version` counts those done.

export const migrations: readonly string[] = [
  `
  CREATE TABLE projects (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    species TEXT NOT NULL,
    settings TEXT NOT NULL,
    -- The seed of the next brood.
    seed INTEGER NOT NULL,
    -- The generation on show. Going back moves this and erases nothing.
    cursor INTEGER REFERENCES generations,
    created_at INTEGER NOT NULL,
    touched_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE works (
    id INTEGER PRIMARY KEY,
    project INTEGER NOT NULL REFERENCES projects,
    species TEXT NOT NULL,
    version INTEGER NOT NULL,
    variation TEXT NOT NULL,
    seed INTEGER,
    title TEXT,
    framing TEXT,
    created_at INTEGER NOT NULL,
    genome TEXT NOT NULL
  ) STRICT;

  CREATE TABLE parents (
    work INTEGER NOT NULL REFERENCES works,
    position INTEGER NOT NULL,
    parent INTEGER NOT NULL REFERENCES works,
    PRIMARY KEY (work, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE generations (
    id INTEGER PRIMARY KEY,
    project INTEGER NOT NULL REFERENCES projects,
    previous INTEGER REFERENCES generations,
    -- The branch that Forward follows.
    next INTEGER REFERENCES generations,
    number INTEGER NOT NULL,
    cause TEXT NOT NULL,
    created_at INTEGER NOT NULL
  ) STRICT;

  CREATE INDEX generations_by_previous ON generations (previous);

  CREATE TABLE members (
    generation INTEGER NOT NULL REFERENCES generations,
    position INTEGER NOT NULL,
    work INTEGER NOT NULL REFERENCES works,
    is_parent INTEGER NOT NULL,
    is_picked INTEGER NOT NULL,
    PRIMARY KEY (generation, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE observations (
    id INTEGER PRIMARY KEY,
    work INTEGER NOT NULL REFERENCES works,
    generation INTEGER REFERENCES generations,
    kind TEXT NOT NULL,
    value REAL NOT NULL,
    judge TEXT NOT NULL,
    made_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE collection (
    work INTEGER PRIMARY KEY REFERENCES works,
    kept_at INTEGER NOT NULL,
    -- The frame that it was kept in, which outlasts changes to its project's.
    aspect REAL NOT NULL
  ) STRICT;

  CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
  ) STRICT;

  -- One row: the project that is open, or null for the home screen.
  CREATE TABLE place (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    project INTEGER REFERENCES projects
  ) STRICT;
  `,
]
