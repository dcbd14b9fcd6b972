import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import path from 'node:path';

const made = new Set<string>();
let prefix: string | undefined;

function attempt<Result>(act: () => Result): Result | NodeJS.ErrnoException {
  try {
    return act();
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}

const remove = (folder: string) => rmSync(folder, { recursive: true, force: true });
const hasEnded = (pid: number) => (attempt(() => process.kill(pid, 0)) as NodeJS.ErrnoException).code === 'ESRCH';

/** Machines and containers may share a temporary folder, and a process's number means something in only one of them. */
function prefixOfThisMachine(): string {
  const namespace = attempt(() => readlinkSync('/proc/self/ns/pid'));
  return `porchlight-${createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 8)}-`;
}

/** A process that was killed has had no chance to clean up. Another user's folder cannot be removed, and stays. */
function removeAbandoned(parent: string, start: string) {
  for (const name of readdirSync(parent)) {
    const pid = name.startsWith(start) && Number(/^(\d+)-\w{6}$/.exec(name.slice(start.length))?.[1]);
    if (pid && hasEnded(pid)) attempt(() => remove(path.join(parent, name)));
  }
}

/** A folder that goes when the process ends, if not before. Its path has no links in it. */
export function makeTemporaryFolder(): string {
  const parent = realpathSync(tmpdir());
  if (!prefix) {
    const start = (prefix = prefixOfThisMachine());
    attempt(() => removeAbandoned(parent, start));
    process.once('exit', () => made.forEach(removeTemporaryFolder));
  }
  const folder = mkdtempSync(path.join(parent, `${prefix}${process.pid}-`));
  made.add(folder);
  return folder;
}

export const isTemporaryFolder = (folder: string) => made.has(folder);

/** Leaves any other folder alone. */
export function removeTemporaryFolder(folder: string): void {
  if (made.delete(folder)) remove(folder);
}
