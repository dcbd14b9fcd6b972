import Sqlite from 'better-sqlite3';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { migrate } from '../../../host/database/open';

const test = suite('database migrations');
const STEPS = ['CREATE TABLE notes (text)', 'ALTER TABLE notes ADD COLUMN seen DEFAULT 0'];

function atVersionOne() {
  const database = new Sqlite(':memory:');
  migrate(database, STEPS.slice(0, 1));
  return database.exec("INSERT INTO notes VALUES ('kept')");
}

test('an older database is brought up to date with its rows', () => {
  const database = atVersionOne();
  for (const _ of [1, 2]) migrate(database, STEPS);
  assert.equal(database.prepare('SELECT * FROM notes').all(), [{ text: 'kept', seen: 0 }]);
});

test('a failed step leaves the database as it was', () => {
  const database = atVersionOne();
  assert.throws(() => migrate(database, [...STEPS, 'NONSENSE']), /syntax error/);
  assert.equal(database.prepare('SELECT * FROM notes').all(), [{ text: 'kept' }]);
  assert.is(database.pragma('user_version', { simple: true }), 1);
});

test('a database from a later release is refused', () => {
  assert.throws(() => migrate(atVersionOne(), []), /upgrade Porchlight/);
});

test.run();
