// When the largest thing on the first screen would be drawn on a slow network. No clock is read.
import type { Painted } from './first-screen';
import { sum } from './report';
import type { Step } from './steps';
import type { Transfer } from './traffic';

/** Slow 4G, as Lighthouse has it. */
const ROUND_TRIP_MS = 150;
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
/** DNS, TCP and TLS. */
const TRIPS_TO_CONNECT = 3;
/** Browsers take a picture with less than this for a placeholder. */
const LEAST_BITS_PER_PIXEL = 0.05;

export interface Loading {
  /** The page's own HTML. */
  document: Transfer;
  /** How often a script sent the browser on to another page. */
  handOvers: number;
  /** Every other file that arrived. */
  files: Transfer[];
  /** In stages, since a sheet that another imports is asked for only once that one has come. */
  blocking: Transfer[][];
  steps: Step[];
  pixels: Map<string, number>;
}

export interface LargestPaint {
  milliseconds: number;
  painted?: Painted;
  /** The files that it waits for. */
  path: Transfer[];
}

const bytesOf = (files: Transfer[]) => sum(files.map(({ bytes = 0 }) => bytes));
const originOf = ({ url }: Transfer) => new URL(url).origin;

function findLargest({ steps, files, pixels }: Loading): Painted | undefined {
  const hasContent = ({ url, area }: Painted) => {
    if (!url) return true;
    const bytes = url.startsWith('data:') ? url.length : bytesOf(files.filter((file) => file.url === url));
    return (bytes * 8) / area >= LEAST_BITS_PER_PIXEL;
  };
  const candidates = steps.flatMap(({ screen }) => screen?.painted ?? []).filter(hasContent);
  // A picture that is stretched counts for no more than its own pixels.
  const sizeOf = ({ url = '', area, wholeArea = area }: Painted) =>
    Math.round(area * Math.min(1, (pixels.get(url) || Infinity) / wholeArea));
  return candidates.sort((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/**
 * The files come in stages, one after another: the HTML, what blocks the first paint, whatever else had to arrive before
 * the element showed, and its picture. A stage costs its bytes, and its round trips unless the HTML named its files and
 * those trips have been waited for already. The picture shares the line evenly with all else that was asked for by then.
 */
export function simulateLargestPaint(loading: Loading): LargestPaint {
  const { document, handOvers, files, blocking, steps } = loading;
  const painted = findLargest(loading);
  const picture = files.find(({ url }) => url === painted?.url);
  const isIt = ({ element, url }: Painted) =>
    url ? url === painted?.url : !painted?.url && element === painted?.element;
  const firstDrawn = steps.findIndex(({ screen }) => screen);
  const shown = steps.findIndex(({ screen }) => screen?.painted.some(isIt));
  const pictureCame = steps.findIndex(({ arrived }) => picture && arrived.includes(picture));
  const awaited = steps
    .slice(firstDrawn + 1, shown + 1)
    .filter((step) => step !== steps[pictureCame])
    .map(({ arrived }) => arrived.filter((file) => files.includes(file) && ['script', 'css'].includes(file.kind)))
    .map((stage) => stage.filter((file) => !blocking.flat().includes(file)));
  const stages = [...blocking, ...awaited, picture ? [picture] : []].filter((stage) => stage.length);
  const path = [document, ...stages.flat()];

  const connected = new Set([originOf(document)]);
  const tripsFor = (file: Transfer) => 1 + file.redirects + (connected.has(originOf(file)) ? 0 : TRIPS_TO_CONNECT);
  const htmlEnd =
    (TRIPS_TO_CONNECT + handOvers + tripsFor(document)) * ROUND_TRIP_MS + bytesOf([document]) / BYTES_PER_MS;
  let end = htmlEnd;
  for (const stage of stages) {
    const isInHtml = ({ namedIn }: Transfer) => !!namedIn && !files.some(({ url }) => url === namedIn);
    const firstBytes = stage.map((file) => (isInHtml(file) ? htmlEnd : end) + tripsFor(file) * ROUND_TRIP_MS);
    end = Math.max(end, ...firstBytes) + bytesOf(stage) / BYTES_PER_MS;
    for (const file of stage) connected.add(originOf(file));
  }

  const later = steps.slice(pictureCame + 1).flatMap(({ arrived }) => arrived.filter(({ namedIn }) => !namedIn));
  const rivals = files.filter((file) => !path.includes(file) && !later.includes(file));
  const shared = sum(rivals.map(({ bytes = 0 }) => Math.min(bytes, picture?.bytes ?? 0)));
  return { milliseconds: Math.round((end + shared / BYTES_PER_MS) / 10) * 10, painted, path };
}
