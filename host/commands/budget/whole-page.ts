// The figures of a whole page, from the record of its loading.
import { simulateLargestPaint } from './largest-paint';
import { largestMove, shiftOf } from './layout-shift';
import { type Metric, toThousandths } from './metrics';
import { type Culprits, type FileKind, type PageFile, type PageResult, shortList, sum } from './report';
import type { Identify } from './scripts';
import type { Step, SteppedLoad } from './steps';
import type { Transfer } from './traffic';

type WholePage = Pick<PageResult, 'figures' | 'culprits' | 'warnings' | 'files' | 'thirdParties' | 'largestPaint'>;

const ofKind = (wanted: FileKind) => (file: PageFile) => file.kind === wanted;

/** Which files each key adds up. */
export const FILES_COUNTED: Partial<Record<Metric, (file: PageFile) => boolean | undefined>> = {
  totalBytes: (file) => !file.isInline,
  htmlBytes: ofKind('html'),
  cssBytes: ofKind('css'),
  allScriptBytes: ofKind('script'),
  pictureBytes: ofKind('picture'),
  fontBytes: ofKind('font'),
  mediaBytes: ofKind('media'),
  blockingBytes: (file) => file.isBlocking,
};

/** The name does not change when a page moves, or when a device is sent to a copy of its own. */
export const HTML_NAME = "the page's HTML";
const MISSED_KINDS: FileKind[] = ['css', 'picture', 'font', 'media'];

/** A preload and its use, or the parts of a video, are one file. */
function arrivedOnce(transfers: Transfer[]): Transfer[] {
  const byUrl = new Map<string, Transfer>();
  for (const transfer of transfers) if (transfer.bytes && !byUrl.has(transfer.url)) byUrl.set(transfer.url, transfer);
  return [...byUrl.values()];
}

/** In the order in which they can be asked for: these files, then the sheets that they import, and so on. */
function withImports(files: Transfer[], all: Transfer[]): Transfer[][] {
  const rest = all.filter((file) => !files.includes(file));
  const imports = rest.filter(({ kind, namedIn }) => kind === 'css' && files.some(({ url }) => url === namedIn));
  return files.length ? [files, ...withImports(imports, rest)] : [];
}

function addedByName(files: PageFile[]): PageFile[] {
  const byName = new Map<string, PageFile>();
  for (const file of files) {
    const key = JSON.stringify({ ...file, bytes: 0 });
    byName.set(key, { ...file, bytes: file.bytes + (byName.get(key)?.bytes ?? 0) });
  }
  return [...byName.values()].sort((a, b) => b.bytes - a.bytes || a.name.localeCompare(b.name, 'en'));
}

function thirdPartiesOf(addresses: string[], own: string[]): Record<string, string> {
  const ownHosts = own.map((url) => new URL(url).host);
  const others = addresses
    .map((url) => new URL(url))
    .filter(({ host }) => !ownHosts.includes(host))
    .map(({ host, origin, pathname }) => [host, origin + pathname] as const)
    .sort();
  const hosts = [...new Set(others.map(([host]) => host))];
  return Object.fromEntries(hosts.map((host) => [host, others.find(([each]) => each === host)?.[1] ?? '']));
}

function shiftsOf(steps: Step[], nameOf: (file: Transfer) => string): Culprits {
  const shifts: Culprits = {};
  for (const { arrived, screen } of steps) {
    const move = screen && largestMove(screen.moves);
    if (!move) continue;
    const heaviestFirst = arrived.toSorted(
      (a, b) => (b.bytes ?? 0) - (a.bytes ?? 0) || a.url.localeCompare(b.url, 'en'),
    );
    const cause = arrived.length ? `${shortList(heaviestFirst.map(nameOf))} came` : 'a timer ran';
    const name = `${move.element} moved by ${move.distance} px when ${cause}`;
    shifts[name] = toThousandths((shifts[name] ?? 0) + shiftOf(screen));
  }
  return shifts;
}

export async function weighWholePage(load: SteppedLoad, identify: Identify): Promise<WholePage> {
  const visit = load.visits.at(-1);
  const [document, ...transfers] = visit?.transfers ?? [];
  if (!visit || !document) throw new Error('the browser reported no request for it');
  const steps = load.steps.filter((step) => step.visit === load.visits.length - 1);
  const unplayed = steps.at(-1)?.screen?.unplayed ?? [];
  const wanted = transfers.filter(({ url }) => !unplayed.includes(url));
  const arrived = arrivedOnce(wanted);
  const markup = await visit.markup;
  const blocking = withImports(
    arrived.filter(({ url, canWait }) => markup.blocking.has(url) && !canWait),
    arrived,
  );
  const handOvers = load.visits.length - 1;
  const paint = simulateLargestPaint({ document, handOvers, files: arrived, blocking, steps, pixels: load.pixels });

  const nameOf = (file: Transfer) => (file === document ? HTML_NAME : identify(file.url).name);
  const fetched = [document, ...arrived].map((file) => ({
    name: nameOf(file),
    kind: file.kind,
    bytes: file.bytes ?? 0,
    isBlocking: file === document || blocking.flat().includes(file) || undefined,
    delaysLargestPaint: paint.path.includes(file) || undefined,
  }));
  const files = addedByName([...fetched, ...markup.inlineCode]);
  const byteFigures = Object.entries(FILES_COUNTED).map(([metric, isCounted]) => [
    metric,
    sum(files.filter(isCounted).map(({ bytes }) => bytes)),
  ]);
  const thirdParties = thirdPartiesOf(visit.addresses, [document.url, visit.url]);
  const shifts = shiftsOf(steps, nameOf);
  const missing = wanted.filter(
    ({ kind, url, bytes }) =>
      MISSED_KINDS.includes(kind) && bytes === undefined && !arrived.some((file) => file.url === url),
  );
  const { url, element } = paint.painted ?? {};

  return {
    figures: {
      ...Object.fromEntries(byteFigures),
      thirdPartyHosts: Object.keys(thirdParties).length,
      layoutShift: toThousandths(sum(Object.values(shifts))),
      largestPaintMs: paint.milliseconds,
    },
    files,
    thirdParties,
    largestPaint: url?.startsWith('http') ? identify(url).name : element,
    culprits: { layoutShift: shifts },
    warnings: missing.length
      ? [`files that did not arrive are not counted: ${shortList(missing.map(nameOf).sort())}`]
      : [],
  };
}
