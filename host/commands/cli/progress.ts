export interface Progress {
  show(pages: number): void;
  end(): void;
}

/** On the error stream, which keeps `--json` clean. A terminal gets one line that counts up, and a log an occasional one. */
export function createProgress(verb: string, pagesBetweenLogLines = 500): Progress {
  const { stderr } = process;
  return {
    show(pages) {
      if (stderr.isTTY) stderr.write(`\r${verb} ${pages} pages\x1b[K`);
      else if (pages % pagesBetweenLogLines === 0) stderr.write(`${verb} ${pages} pages\n`);
    },
    end: () => void (stderr.isTTY && stderr.write('\r\x1b[K')),
  };
}
