import { type PageResult, titleOf } from './report';

/** On the error stream, which keeps `--json` clean. A terminal gets one line that counts up, and a log a line a page. */
export function showProgress(done: number, total: number, page?: PageResult): void {
  const { stderr } = process;
  const line = page ? `Measured ${done} of ${total}: ${titleOf(page)}` : 'Measuring…';
  stderr.write(stderr.isTTY ? `\r\x1b[K${done < total ? line : ''}` : `${line}\n`);
}
