CREATE TABLE rooms (
  id TEXT PRIMARY KEY,
  host_token_hash TEXT NOT NULL,
  epoch BIGINT NOT NULL,
  last_position BIGINT NOT NULL,
  listed_name TEXT,
  players INTEGER NOT NULL,
  stored_bytes BIGINT NOT NULL,
  used_at BIGINT NOT NULL,
  summary TEXT NOT NULL
);

CREATE INDEX rooms_listed ON rooms (listed_name) WHERE listed_name IS NOT NULL;

CREATE TABLE journal (
  room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
  entry_position BIGINT NOT NULL,
  generation BIGINT NOT NULL,
  edit BIGINT NOT NULL,
  event BYTEA NOT NULL,
  PRIMARY KEY (room, entry_position)
);

CREATE TABLE checkpoints (
  room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
  generation BIGINT NOT NULL,
  entry_position BIGINT NOT NULL,
  edit BIGINT NOT NULL,
  state BYTEA NOT NULL,
  board BYTEA NOT NULL,
  PRIMARY KEY (room, generation, entry_position)
);

CREATE TABLE thumbnails (
  room TEXT PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
  overview BYTEA NOT NULL
);

CREATE TABLE uploads (
  handle TEXT PRIMARY KEY,
  expires_at BIGINT NOT NULL,
  cells BYTEA NOT NULL
);
