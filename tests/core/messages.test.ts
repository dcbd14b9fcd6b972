import { mock } from 'node:test';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { createEvents } from '../../core/events';
import { createLogs } from '../../core/log';
import { createTranslate } from '../../core/strings';

const test = suite('events, log and strings');

test('a listener that throws does not stop the others, and an aborted one is gone', () => {
  const heard = [];
  const events = createEvents((error, name) => heard.push(`${name}: ${error.message}`));
  const life = new AbortController();
  events.on('sale', () => assert.unreachable('broken'), life.signal);
  events.on('*', (value, name) => heard.push(`${name} ${value}`));
  events.emit('sale', 1);
  life.abort();
  events.emit('sale', 2);
  assert.equal(heard, ['sale: broken', 'sale 1', 'sale 2']);
});

test('the log names its source and cause, and drops what is below its level', () => {
  const printed = mock.method(console, 'warn', () => {});
  const entries = [];
  const log = createLogs('warn', (entry) => entries.push(entry))('map');
  log.info('drawn');
  log.warn('no tiles', new Error('offline'));
  printed.mock.restore();
  assert.equal(entries, [{ level: 'warn', source: 'map', message: 'no tiles: offline' }]);
  assert.is(printed.mock.calls[0].arguments[0], '[porchlight] map: no tiles: offline');
});

test('a string comes from the region, then the language, then English', () => {
  const text = createTranslate({ 'pt-br': { a: 'Oi {name}' }, pt: { a: 'Olá', b: 'Fechar' } }, () => 'pt-BR');
  assert.equal(
    [text('a', 'Hi', { name: '$& {x}' }), text('b', 'Close'), text('c', '{n} left', { n: 0 })],
    ['Oi $& {x}', 'Fechar', '0 left'],
  );
});

test.run();
