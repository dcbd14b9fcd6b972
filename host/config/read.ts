import { existsSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { InputError } from '../errors';
import { readJsonFile } from '../text/json-file';
import { type Config, configSchema } from './schema';

export const CONFIG_FILE_NAME = 'porchlight.config.json';

/** The config beside the site's pages, or else the one in the current folder. */
export function findConfigFile(siteFolder: string, otherFolders = ['.']): string | undefined {
  return [siteFolder, ...otherFolders]
    .map((folder) => path.join(folder, CONFIG_FILE_NAME))
    .find((file) => existsSync(file));
}

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code !== 'unrecognized_keys') return `${issue.path.join('.') || 'the top level'}: ${issue.message}`;
  const unknown = issue.keys.map((key) => JSON.stringify([...issue.path, key].join('.'))).join(', ');
  const known = issue.path.length ? '' : ` (the keys are ${Object.keys(configSchema.shape).join(', ')})`;
  return `unknown key ${unknown}${known}`;
}

export async function readConfig(file: string | undefined): Promise<Config> {
  if (!file) return configSchema.parse({});
  const result = configSchema.safeParse(await readJsonFile(file, 'config'));
  if (!result.success) throw new InputError(`${file}: ${result.error.issues.map(describe).join('; ')}`);
  return result.data;
}
