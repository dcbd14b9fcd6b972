import { randomUUID } from 'node:crypto';
import { constants, existsSync, renameSync, rmSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, realpath, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../errors';
import { isAtOrBelow } from '../site/files';

/** How a folder that a command wrote before is known, and what messages call it. */
export interface OutputKind {
  marker: string;
  name: string;
}

/** A copy of a site in the making. Until `publish`, it lies beside the output folder, which stays as it was. */
export interface Output {
  has(sitePath: string): boolean;
  /** Where a file lies until `publish`. */
  locate(sitePath: string): string;
  /** The first to write a path keeps it. */
  write(sitePath: string, content: string | Buffer): Promise<void>;
  copy(sitePath: string, source: string): Promise<void>;
  /** In one step, so that a reader never gets half of it. */
  replace(sitePath: string, content: string): Promise<void>;
  /** A free path for a folder that is never published. */
  scratch: string;
  publish(): Promise<void>;
  discard(): void;
}

/** With links resolved, though the end of the path may not exist yet. */
async function locate(folder: string): Promise<string> {
  const absolute = path.resolve(folder);
  if (existsSync(absolute)) return realpath(absolute);
  return path.join(await locate(path.dirname(absolute)), path.basename(absolute));
}

/** The output folder is often a checkout that is pushed to deploy. These belong to that, and not to a build. */
const isDeployment = (name: string) => name.startsWith('.') || name === 'CNAME';

async function checkReplaceable(out: string, given: string, source: string, { marker, name }: OutputKind) {
  const sourceLocation = await realpath(source);
  if (isAtOrBelow(out, sourceLocation) || isAtOrBelow(sourceLocation, out)) {
    throw new InputError(`--out ${given} overlaps the site, which is never written to; choose a folder outside it`);
  }
  const names = existsSync(out) ? await readdir(out).catch(() => undefined) : [];
  if (!names) throw new InputError(`--out ${given} is not a folder`);
  if (!names.every(isDeployment) && !existsSync(path.join(out, marker))) {
    throw new InputError(`--out ${given} holds files that are not an earlier ${name}; choose a new or an empty folder`);
  }
}

export async function openOutput(given: string, source: string, kind: OutputKind): Promise<Output> {
  const out = await locate(given);
  await checkReplaceable(out, given, source, kind);
  const workspace = await mkdir(path.dirname(out), { recursive: true })
    .then(() => mkdtemp(path.join(path.dirname(out), '.porchlight-build-')))
    .catch((error) => {
      throw new InputError(`Cannot write beside ${given} (${error.code})`);
    });
  const [next, previous] = [path.join(workspace, 'next'), path.join(workspace, 'previous')];
  const has = (sitePath: string) => existsSync(path.join(next, sitePath));

  function discard() {
    process.off('exit', discard);
    rmSync(workspace, { recursive: true, force: true });
  }
  process.once('exit', discard);

  async function add(sitePath: string, put: (target: string) => Promise<void>) {
    if (has(sitePath)) return;
    const target = path.join(next, sitePath);
    await mkdir(path.dirname(target), { recursive: true })
      .then(() => put(target))
      .catch((error) => {
        throw new InputError(`Cannot write ${sitePath} (${error.code})`);
      });
  }

  // The renames are synchronous, so that Ctrl+C cannot come between them.
  async function publish() {
    const kept = existsSync(out) ? (await readdir(out)).filter((name) => isDeployment(name) && !has(name)) : [];
    // From here the workspace may hold the user's own files, so a failure must not delete it.
    process.off('exit', discard);
    if (existsSync(out)) renameSync(out, previous);
    renameSync(next, out);
    for (const name of kept) renameSync(path.join(previous, name), path.join(out, name));
    discard();
  }

  return {
    has,
    locate: (sitePath) => path.join(next, sitePath),
    write: (sitePath, content) => add(sitePath, (target) => writeFile(target, content)),
    copy: (sitePath, file) => add(sitePath, (target) => copyFile(file, target, constants.COPYFILE_FICLONE)),
    async replace(sitePath, content) {
      const partial = path.join(workspace, randomUUID());
      await writeFile(partial, content);
      await rename(partial, path.join(next, sitePath));
    },
    scratch: path.join(workspace, 'scratch'),
    publish,
    discard,
  };
}
