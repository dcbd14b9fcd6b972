// Every request of a page, and what came back.
import type { Activity } from '../browser/quiet';
import { type Markup, NO_MARKUP, readMarkup } from './markup';
import type { FileKind } from './report';
import { gzipSize } from './scripts';

export interface Transfer {
  id: string;
  /** As the page asked for it, before any redirect. */
  url: string;
  /** The browser's word: `Script`, `Image` and so on. */
  type: string;
  kind: FileKind;
  /** The address of the file that names it, if the browser read it there. */
  namedIn?: string;
  /** The browser gives it the lowest priority, as it does a sheet for another size of screen. */
  canWait: boolean;
  redirects: number;
  /** Absent when it did not arrive. */
  bytes?: number;
}

/** The document in the tab. A redirect by script starts another. */
export interface Visit {
  /** After any redirect by the server. */
  url: string;
  transfers: Transfer[];
  /** What it asked for, frames and sockets included, whether or not anything came. */
  addresses: string[];
  /** Resolves once the HTML has arrived. */
  markup: Promise<Markup>;
}

export interface Traffic {
  /** In order. The last is the page that the visitor ends up on. */
  visits: Visit[];
  find(id: string): Transfer | undefined;
  /** Heeds no more requests. Resolves once all that has arrived has its size. */
  stop(): Promise<Visit[]>;
}

const KINDS_BY_TYPE: Record<string, FileKind> = {
  Document: 'html',
  Stylesheet: 'css',
  Script: 'script',
  Image: 'picture',
  Font: 'font',
  Media: 'media',
};
/** What a good server compresses. */
const TEXT = /^text\/|json|xml|javascript|[ot]tf/;
const TEXT_KINDS: FileKind[] = ['html', 'css', 'script'];

/** The whole file's length, even if only a part was asked for. */
function declaredLength(given: Record<string, string>): number | undefined {
  const headers = new Map(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
  return Number(headers.get('content-range')?.split('/')[1] ?? headers.get('content-length')) || undefined;
}

/** Call before the page is opened. What other frames fetch is their own business. */
export function watchTraffic({ session, frameId }: Activity): Traffic {
  const visits: Visit[] = [];
  const transfers = new Map<string, Transfer>();
  const answers = new Map<string, { isText: boolean; declared?: number; received: number }>();
  const markupReaders = new Map<string, (html: string) => void>();
  const weighings: Promise<unknown>[] = [];
  let isWatching = true;

  function startVisit(id: string, url: string) {
    const html = new Promise<string>((resolve) => markupReaders.set(id, resolve));
    const markup = html.then((text) => readMarkup(text, visit.url)).catch(() => NO_MARKUP);
    const visit: Visit = { url, transfers: [], addresses: [], markup };
    visits.push(visit);
  }

  async function weighText(transfer: Transfer) {
    const { body, base64Encoded } = await session.send('Network.getResponseBody', { requestId: transfer.id });
    const content = Buffer.from(body, base64Encoded ? 'base64' : 'utf8');
    transfer.bytes = gzipSize(content);
    markupReaders.get(transfer.id)?.(content.toString());
  }

  /** At once, since a page that redirects takes its responses along. */
  async function weigh(id: string, isWhole: boolean) {
    const [transfer, answer] = [transfers.get(id), answers.get(id)];
    if (transfer && answer && isWhole) {
      transfer.bytes ??= answer.declared ?? answer.received;
      if (answer.isText && transfer.bytes) await weighText(transfer).catch(() => {});
    }
    markupReaders.get(id)?.('');
  }

  session.on('Network.requestWillBeSent', ({ requestId: id, request, type = '', initiator, ...event }) => {
    const { url, initialPriority } = request;
    const isOwn = event.frameId === frameId;
    if (!isWatching || !url.startsWith('http') || !(isOwn || type === 'Document')) return;
    const earlier = transfers.get(id);
    if (isOwn && type === 'Document' && !earlier) startVisit(id, url);
    const visit = visits.at(-1);
    visit?.addresses.push(url);
    if (!visit || !isOwn) return;
    if (type === 'Document') visit.url = url;
    if (earlier) return void earlier.redirects++;
    const namedIn = initiator.type === 'parser' ? initiator.url : undefined;
    const canWait = initialPriority === 'VeryLow';
    const transfer = { id, url, type, kind: KINDS_BY_TYPE[type] ?? 'other', namedIn, canWait, redirects: 0 };
    transfers.set(id, transfer);
    visit.transfers.push(transfer);
  });
  session.on('Network.webSocketCreated', ({ url }) => isWatching && visits.at(-1)?.addresses.push(url));
  session.on('Network.responseReceived', ({ requestId, response: { status, mimeType, headers } }) => {
    const transfer = transfers.get(requestId);
    // Only some kinds of Chromium fetch the tab's icon.
    if (!transfer || status >= 400 || (transfer.type === 'Other' && mimeType.startsWith('image'))) return;
    if (transfer.kind === 'other' && /^(video|audio)/.test(mimeType)) transfer.kind = 'media';
    const isText = TEXT_KINDS.includes(transfer.kind) || TEXT.test(mimeType);
    const declared = declaredLength(headers);
    answers.set(requestId, { isText, declared, received: 0 });
    // The browser reads a video as it plays, and gives up on a picture that it cannot decode.
    if (!isText) transfer.bytes = declared;
  });
  session.on('Network.dataReceived', ({ requestId, dataLength }) => {
    const answer = answers.get(requestId);
    if (answer) answer.received += dataLength;
  });
  session.on('Network.loadingFinished', ({ requestId }) => weighings.push(weigh(requestId, true)));
  session.on('Network.loadingFailed', ({ requestId }) => weighings.push(weigh(requestId, false)));

  async function stop() {
    isWatching = false;
    answers.clear();
    await Promise.all(weighings);
    // Of a page whose HTML never ends.
    for (const read of markupReaders.values()) read('');
    return visits;
  }

  return { visits, find: (id) => transfers.get(id), stop };
}
