import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { databaseFile, openDatabase } from '../../host/database/open';
import { connectSqlite } from '../../host/database/sqlite';
import { folderWith } from '../support/folders';

const test = suite('database');
const STEPS = ['CREATE TABLE notes (text)', 'ALTER TABLE notes ADD COLUMN seen DEFAULT 0'];

const add = (database, text) => database.insertInto('notes').values({ text }).execute();
const notesIn = (database) => database.selectFrom('notes').selectAll().execute();
const failureOf = (promise) => promise.then(assert.unreachable, ({ message }) => message);

async function atVersionOne() {
  const folder = folderWith();
  const database = await openDatabase(folder, STEPS.slice(0, 1));
  await add(database, 'kept');
  return { folder, database };
}

test('an older database is brought up to date with its rows', async () => {
  const { folder } = await atVersionOne();
  for (const database of await Promise.all([1, 2].map(() => openDatabase(folder, STEPS)))) {
    assert.equal(await notesIn(database), [{ text: 'kept', seen: 0 }]);
  }
});

test('a failed step leaves the database as it was', async () => {
  const { folder, database } = await atVersionOne();
  assert.match(await failureOf(openDatabase(folder, [...STEPS, 'NONSENSE'])), /syntax error/);
  assert.equal(await notesIn(database), [{ text: 'kept' }]);
  assert.equal((await sql`PRAGMA user_version`.execute(database)).rows, [{ userVersion: 1 }]);
});

test('a database from a later release is refused', async () => {
  assert.match(await failureOf(openDatabase((await atVersionOne()).folder, [])), /upgrade Porchlight/);
});

test('a failed transaction undoes its own writes, and none that were made meanwhile', async () => {
  const { database } = await atVersionOne();
  const failing = database.transaction().execute(async (transaction) => {
    await add(transaction, 'undone');
    await setImmediate();
    throw new Error('no');
  });
  await Promise.all([failureOf(failing), setImmediate().then(() => add(database, 'meanwhile'))]);
  assert.equal(await notesIn(database), [{ text: 'kept' }, { text: 'meanwhile' }]);
});

test("another program's lock stops neither the thread nor reads, and the write that waited is committed", async () => {
  const { folder, database } = await atVersionOne();
  const other = connectSqlite(databaseFile(folder));
  const lock = await other.begin('write');
  const waiting = add(database, 'waited');
  await setImmediate();
  assert.equal(await notesIn(database), [{ text: 'kept' }]);
  lock.end();
  await waiting;
  const { rows } = await other.inTurn('read', (turn) => turn.execute('SELECT text FROM notes'));
  assert.equal(
    rows.map(({ text }) => text),
    ['kept', 'waited'],
  );
});

test.run();
