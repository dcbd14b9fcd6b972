/**
 * Step N takes a SQLite database from schema version N to N + 1. Add steps at the end, and never edit a released one.
 * PostgreSQL's list needs the same change.
 */
export const MIGRATIONS = [
  `CREATE TABLE submissions (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     fingerprint TEXT NOT NULL UNIQUE,
     received_at TEXT NOT NULL,
     form_id TEXT NOT NULL,
     title TEXT NOT NULL,
     subject TEXT NOT NULL,
     page TEXT NOT NULL,
     captcha TEXT NOT NULL,
     answers TEXT NOT NULL
   ) STRICT;

   CREATE TABLE uploads (
     key TEXT PRIMARY KEY,
     name TEXT NOT NULL,
     size INTEGER NOT NULL,
     uploaded_at INTEGER NOT NULL,
     submission_id INTEGER REFERENCES submissions
   ) STRICT;
   CREATE INDEX uploads_by_submission ON uploads (submission_id);

   CREATE TABLE outbox (
     submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
     channel TEXT NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0,
     due_at INTEGER NOT NULL,
     last_error TEXT,
     PRIMARY KEY (submission_id, channel)
   ) STRICT;
   CREATE INDEX outbox_by_due_time ON outbox (channel, due_at);`,

  `CREATE TABLE members (
     id TEXT PRIMARY KEY,
     email TEXT NOT NULL UNIQUE,
     first_name TEXT NOT NULL,
     last_name TEXT NOT NULL,
     password_hash TEXT NOT NULL,
     joined_at TEXT NOT NULL
   ) STRICT;

   CREATE TABLE member_sessions (
     digest TEXT PRIMARY KEY,
     member_id TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
     expires_at INTEGER NOT NULL
   ) STRICT;

   CREATE TABLE member_links (
     digest TEXT PRIMARY KEY,
     email TEXT NOT NULL,
     first_name TEXT NOT NULL,
     last_name TEXT NOT NULL,
     expires_at INTEGER NOT NULL
   ) STRICT;

   CREATE TABLE push_sender (id INTEGER PRIMARY KEY CHECK (id = 1), sender TEXT NOT NULL) STRICT;
   CREATE TABLE push_subscriptions (endpoint TEXT PRIMARY KEY, p256dh TEXT NOT NULL, auth TEXT NOT NULL) STRICT;`,

  `CREATE TABLE deliveries (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     channel TEXT NOT NULL,
     submission_id INTEGER REFERENCES submissions ON DELETE CASCADE,
     recipient TEXT,
     details TEXT,
     reached TEXT NOT NULL DEFAULT '[]',
     queued_at INTEGER NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0,
     due_at INTEGER NOT NULL,
     is_parked INTEGER NOT NULL DEFAULT 0,
     last_error TEXT
   ) STRICT;
   CREATE INDEX deliveries_in_turn ON deliveries (channel, is_parked, due_at);
   CREATE INDEX deliveries_by_submission ON deliveries (submission_id);

   -- An error about a webhook's address could quote its password.
   INSERT INTO deliveries (channel, submission_id, queued_at, attempts, due_at, last_error)
     SELECT channel, submission_id, due_at, attempts, due_at, iif(last_error LIKE '%://%@%', NULL, last_error)
     FROM outbox ORDER BY submission_id;
   DROP TABLE outbox;

   CREATE TABLE auto_replies (digest TEXT PRIMARY KEY, submission_id INTEGER NOT NULL, sent_at INTEGER NOT NULL) STRICT;`,

  'CREATE TABLE vitals (id INTEGER PRIMARY KEY, day TEXT NOT NULL, visit TEXT NOT NULL) STRICT;',

  `ALTER TABLE deliveries ADD COLUMN leased_by TEXT;
   ALTER TABLE deliveries ADD COLUMN leased_until INTEGER NOT NULL DEFAULT 0;

   CREATE TABLE owner (id INTEGER PRIMARY KEY CHECK (id = 1), marks TEXT NOT NULL) STRICT;`,
];
