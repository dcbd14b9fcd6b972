// The addresses at which a monitor or a load balancer asks how a host is. Causes go to the log, and never to the asker.

import { setTimeout } from 'node:timers/promises';
import type { LazyDatabase } from '../../database/lazy';
import { probeDatabase } from '../../database/probe';
import { RUNTIME_PATH } from '../../pages/upgrade/runtime-files';
import { logPrefix } from '../../server/json-log';
import { oneLine } from '../../text/one-line';

export interface Health {
  /** `outdated`: the site's link leads to something that cannot be served, so what it led to before still is. */
  folder: 'ok' | 'outdated' | 'failing';
  /** Absent when only the pages were asked about. */
  database?: 'ok' | 'failing';
}

export type HealthQuestion = 'all' | 'pages';

const HEALTH_ADDRESS = new RegExp(`^${RUNTIME_PATH}health(/pages)?/?(\\?|$)`);
const PATIENCE_MILLISECONDS = 5000;
/** Anyone can ask, and each look at the database is a write. */
const FRESH_MILLISECONDS = 1000;

export function healthQuestionIn({ method, url }: Request): HealthQuestion | undefined {
  const match = /^(GET|HEAD)$/.test(method) && HEALTH_ADDRESS.exec(url.replace(/^\w+:\/\/[^/]*/, ''));
  return match ? (match[1] ? 'pages' : 'all') : undefined;
}

export const isWell = (health: Health) => !Object.values(health).includes('failing');

export const healthResponse = (ok: boolean, details?: Health) =>
  Response.json({ ok, ...details }, { status: ok ? 200 : 503, headers: { 'Cache-Control': 'no-store' } });

/** What has not answered in time has failed, as a network disk or a database server may hang for minutes. */
export const inTime = <Result>(answer: Promise<Result>): Promise<Result> =>
  Promise.race([
    answer,
    setTimeout(PATIENCE_MILLISECONDS, undefined, { ref: false }).then(() =>
      Promise.reject(new Error(`no answer in ${PATIENCE_MILLISECONDS / 1000} seconds`)),
    ),
  ]);

/** Logs a fault when it begins or changes, and when it ends. Call it with nothing while all is well. */
export function createFaultLog(mended: string, name?: string): (fault?: string) => void {
  let known: string | undefined;
  return (fault) => {
    if (fault === known) return;
    known = fault;
    if (fault) console.error(`${logPrefix(name)} ${oneLine(fault)}`);
    else console.warn(`${logPrefix(name)} ${mended}`);
  };
}

export function createDatabaseCheck(database: LazyDatabase, name?: string): () => Promise<'ok' | 'failing'> {
  const report = createFaultLog('the database works again', name);
  let probing = Promise.resolve();
  let freshUntil = 0;
  return async () => {
    if (Date.now() >= freshUntil) {
      freshUntil = Infinity;
      probing = probeDatabase(database).finally(() => (freshUntil = Date.now() + FRESH_MILLISECONDS));
    }
    const fault = await inTime(probing).then(
      () => undefined,
      ({ message }) => `the database fails its health check: ${message}`,
    );
    report(fault);
    return fault ? 'failing' : 'ok';
  };
}
