import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** A list of names, written with white space between them. */
export const words = (text) => text.match(/\S+/g) ?? [];

/** Resolves with what the command printed, and rejects unless its status is 0. */
export const porchlight = async (...args) =>
  (await promisify(execFile)(process.execPath, ['dist/cli.js', ...args])).stdout;
