// The library's schema, as numbered steps. A released step never changes; `user_version` counts those done.

export const migrations: readonly string[] = [
  `
  -- AUTOINCREMENT keeps the id of an erased row from ever meaning another.
  CREATE TABLE projects (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- An id holds within one library. A uid holds in every library that the row is copied to.
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    name TEXT NOT NULL,
    species TEXT NOT NULL,
    settings TEXT NOT NULL,
    -- The seed of the next brood.
    seed INTEGER NOT NULL,
    -- The generation on show. Going back moves this and erases nothing.
    cursor INTEGER REFERENCES generations,
    created_at INTEGER NOT NULL,
    touched_at INTEGER NOT NULL,
    -- One that is gone stays only as the home of works that something else still needs.
    state TEXT NOT NULL DEFAULT 'live' CHECK (state IN ('live', 'binned', 'gone'))
  ) STRICT;

  CREATE TABLE works (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    project INTEGER NOT NULL REFERENCES projects,
    species TEXT NOT NULL,
    version INTEGER NOT NULL,
    variation TEXT NOT NULL,
    seed INTEGER,
    -- Who or what chose its parents.
    judge TEXT,
    title TEXT,
    tags TEXT,
    notes TEXT,
    framing TEXT,
    created_at INTEGER NOT NULL,
    genome TEXT NOT NULL
  ) STRICT;

  CREATE INDEX works_by_project ON works (project);

  CREATE TABLE parents (
    work INTEGER NOT NULL REFERENCES works,
    position INTEGER NOT NULL,
    parent INTEGER NOT NULL REFERENCES works,
    PRIMARY KEY (work, position)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX parents_by_parent ON parents (parent);

  CREATE TABLE generations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    project INTEGER NOT NULL REFERENCES projects,
    previous INTEGER REFERENCES generations,
    -- The branch that Forward follows.
    next INTEGER REFERENCES generations,
    number INTEGER NOT NULL,
    cause TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    -- Its place in the family tree: how many grids led to it, and the first grid of its strand.
    depth INTEGER,
    strand INTEGER
  ) STRICT;

  CREATE INDEX generations_by_previous ON generations (previous);
  CREATE INDEX generations_by_project ON generations (project);
  CREATE INDEX generations_by_next ON generations (next);
  CREATE INDEX generations_by_place ON generations (strand, depth);
  CREATE INDEX strands ON generations (project) WHERE strand = id;

  -- The first grid to follow another carries on its strand, and each later one starts a strand.
  CREATE TRIGGER place_generation AFTER INSERT ON generations BEGIN
    UPDATE generations SET
      depth = coalesce((SELECT depth + 1 FROM generations WHERE id = NEW.previous), 0),
      strand = coalesce(
        (SELECT strand FROM generations WHERE id = NEW.previous
           AND NOT EXISTS (SELECT 1 FROM generations WHERE previous = NEW.previous AND id <> NEW.id)),
        NEW.id)
    WHERE id = NEW.id;
  END;

  CREATE TABLE members (
    generation INTEGER NOT NULL REFERENCES generations,
    position INTEGER NOT NULL,
    work INTEGER NOT NULL REFERENCES works,
    is_parent INTEGER NOT NULL,
    is_picked INTEGER NOT NULL,
    is_locked INTEGER NOT NULL,
    PRIMARY KEY (generation, position)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX members_by_work ON members (work);

  CREATE TABLE observations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    work INTEGER NOT NULL REFERENCES works,
    generation INTEGER REFERENCES generations,
    kind TEXT NOT NULL,
    value REAL NOT NULL,
    judge TEXT NOT NULL,
    made_at INTEGER NOT NULL
  ) STRICT;

  CREATE INDEX observations_by_work ON observations (work);
  CREATE INDEX observations_by_generation ON observations (generation);
  CREATE INDEX observations_by_judge ON observations (judge, kind);

  CREATE TABLE collection (
    work INTEGER PRIMARY KEY REFERENCES works,
    kept_at INTEGER NOT NULL,
    -- The frame that it was kept in, which outlasts changes to its project's.
    aspect REAL NOT NULL,
    -- Copied from elsewhere, so that a search reads only this table.
    species TEXT NOT NULL,
    stars INTEGER NOT NULL,
    tags TEXT,
    words TEXT NOT NULL
  ) STRICT;

  CREATE INDEX collection_by_time ON collection (kept_at);

  CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
  ) STRICT;

  CREATE TABLE critics (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The kind of phenotype whose choices it learns from, or null for one that came from files.
    follows TEXT UNIQUE,
    -- It learns from the observations after the first of these, and has got as far as the second.
    since INTEGER NOT NULL DEFAULT 0,
    seen INTEGER NOT NULL DEFAULT 0,
    -- What it said of each grid before it knew the picks.
    record TEXT NOT NULL DEFAULT '[]',
    critic TEXT NOT NULL
  ) STRICT;

  -- What a critic was taught from, so that it can be taught again: a small picture, or a genome.
  CREATE TABLE exhibits (
    critic INTEGER NOT NULL REFERENCES critics ON DELETE CASCADE,
    rating REAL,
    about TEXT NOT NULL,
    pixels BLOB
  ) STRICT;

  CREATE INDEX exhibits_by_critic ON exhibits (critic);

  -- Only a cache.
  CREATE TABLE descriptors (
    work INTEGER PRIMARY KEY REFERENCES works ON DELETE CASCADE,
    lens TEXT NOT NULL,
    features BLOB NOT NULL
  ) STRICT;

  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project INTEGER NOT NULL REFERENCES projects,
    -- The grid that it branches from.
    start INTEGER REFERENCES generations,
    status TEXT NOT NULL,
    plan TEXT NOT NULL
  ) STRICT;

  -- Apart from the plan, since it is rewritten with every generation.
  CREATE TABLE run_states (
    run INTEGER PRIMARY KEY REFERENCES runs,
    state TEXT NOT NULL
  ) STRICT;

  CREATE TABLE run_steps (
    run INTEGER NOT NULL REFERENCES runs,
    step INTEGER NOT NULL,
    generation INTEGER NOT NULL REFERENCES generations,
    best REAL NOT NULL,
    mean REAL NOT NULL,
    diversity REAL NOT NULL,
    evaluated INTEGER NOT NULL,
    trouble TEXT,
    PRIMARY KEY (run, step)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX run_steps_by_generation ON run_steps (generation);

  CREATE TABLE shows (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    -- Where its lineage is kept, and that of any music that accompanies it.
    project INTEGER NOT NULL REFERENCES projects,
    music INTEGER NOT NULL REFERENCES projects,
    plan TEXT NOT NULL,
    -- Of its file on this machine.
    path TEXT,
    -- A salted hash.
    pin TEXT,
    state TEXT
  ) STRICT;

  -- Every work that has lived in a show, with the latest estimate of its appeal.
  CREATE TABLE show_works (
    show INTEGER NOT NULL REFERENCES shows,
    work INTEGER NOT NULL REFERENCES works,
    depth INTEGER NOT NULL,
    born_at INTEGER NOT NULL,
    is_banned INTEGER NOT NULL DEFAULT 0,
    visits INTEGER NOT NULL DEFAULT 0,
    seconds REAL NOT NULL DEFAULT 0,
    appeal REAL NOT NULL DEFAULT 0,
    doubt REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (show, work)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX show_works_by_work ON show_works (work);

  CREATE TABLE visits (
    show INTEGER NOT NULL REFERENCES shows,
    ended_at INTEGER NOT NULL,
    panel INTEGER NOT NULL,
    seconds REAL NOT NULL,
    -- These two are among the show's works, which are never erased.
    work INTEGER NOT NULL,
    music INTEGER,
    -- The work left before its viewer did.
    is_cut INTEGER NOT NULL,
    crowd INTEGER NOT NULL,
    PRIMARY KEY (show, ended_at, panel, seconds)
  ) STRICT, WITHOUT ROWID;

  -- A show as it stood when each day opened.
  CREATE TABLE show_days (
    show INTEGER NOT NULL REFERENCES shows,
    day TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (show, day)
  ) STRICT;

  -- Exports that are waiting or under way, so that they outlast quitting.
  CREATE TABLE exports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job TEXT NOT NULL
  ) STRICT;

  -- Small things that belong to the person and to no project, as JSON.
  CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
  ) STRICT;

  -- One row: the project that is open, or null for the home screen.
  CREATE TABLE place (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    project INTEGER REFERENCES projects
  ) STRICT;
  `,
]
