export interface Progress {
  show(pages: number, total?: number): void;
  end(): void;
}

/** On the error stream, which keeps `--json` clean. A terminal gets one line that counts up, and a log an occasional one. */
export function createProgress(verb: string, pagesBetweenLogLines = 500, things = 'pages'): Progress {
  const { stderr } = process;
  return {
    show(pages, total) {
      const line = `${verb} ${pages}${total ? ` of ${total}` : ''} ${things}`;
      if (stderr.isTTY) stderr.write(`\r${line}\x1b[K`);
      else if (pages % pagesBetweenLogLines === 0) stderr.write(`${line}\n`);
    },
    end: () => void (stderr.isTTY && stderr.write('\r\x1b[K')),
  };
}
