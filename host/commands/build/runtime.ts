import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../../errors';
import { RUNTIME_PATH, type RuntimeFiles } from '../../pages/upgrade/runtime-files';
import type { Output } from '../output';

const FOLDER = RUNTIME_PATH.slice(1);

async function copyScripts(folder: string, output: Output) {
  for (const name of await readdir(folder)) {
    if (name.endsWith('.js')) await output.copy(FOLDER + name, path.join(folder, name));
  }
}

export async function writeRuntime(runtime: RuntimeFiles, output: Output): Promise<void> {
  await copyScripts(runtime.folder, output);
  // GitHub Pages otherwise leaves out folders whose name starts with an underscore.
  await output.write('.nojekyll', '');
}

/** A visitor whose page came before the deploy asks for the chunks of that time. Call this after `writeRuntime`. */
export async function keepEarlierChunks(earlierBuild: string, output: Output): Promise<void> {
  await copyScripts(path.join(earlierBuild, FOLDER), output).catch((error) => {
    throw error instanceof InputError
      ? error
      : new InputError(`${earlierBuild} is not an earlier build: it has no ${FOLDER}`);
  });
}
