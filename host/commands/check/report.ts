import type { Savings } from '../../pages/optimize/result';
import { type FindingKind, isProblem, KINDS } from './kinds';

export type { FindingKind };

export interface Finding {
  kind: FindingKind;
  /** The widget, host, path or script concerned. */
  subject: string;
  /** What to do about it. A widget that simply works has none. */
  advice?: string;
  /** How many of the site's files have it, and the first few of them. */
  count: number;
  examples: string[];
  /** The same by public address, at which each device's copy of a page counts as one. */
  addressCount: number;
  addresses: string[];
  /** For `builder-cdn`: every file that is loaded from this host. */
  urls?: string[];
}

export interface Report {
  /** No finding is of a kind that keeps a site from going live. */
  isReady: boolean;
  /** HTML files read, each device's copy counted. */
  pages: number;
  /** The same, with a page's copies counted once. */
  addresses: number;
  /** With `oldUrls`: how many different addresses were followed. */
  oldUrls?: number;
  findings: Finding[];
  /** Findings past the limit for their kind, which are not listed. */
  omitted: number;
  /** What `--optimize` would do for the home page on a phone. */
  savings?: Savings;
}

export type Note = (kind: FindingKind, subject: string, advice?: string, url?: string) => void;

const EXAMPLES_KEPT = 3;
const FINDINGS_KEPT_PER_KIND = 1000;

interface Tallied {
  finding: Finding;
  urls: Set<string>;
  lastAddress?: string;
}

/** Gathers findings in bounded memory, however large the site. The files of one address must come one after another. */
export function createTally() {
  const kinds = new Map(KINDS.map((kind) => [kind, new Map<string, Tallied>()]));
  let omitted = 0;

  return {
    /** Notes findings in one file. Each counts once for it. */
    noteFor(file: string, address: string): Note {
      const seen = new Set<Tallied>();
      return (kind, subject, advice, url) => {
        const ofKind = kinds.get(kind) as Map<string, Tallied>;
        // Whoever moves a site needs every lost address, and the list of them is in memory already.
        const isFull = ofKind.size >= FINDINGS_KEPT_PER_KIND && kind !== 'lost-address';
        if (isFull && !ofKind.has(subject)) return void omitted++;
        // Copies, because a slice of a page's text would keep the whole page in memory.
        const tallied: Tallied = ofKind.get(subject) ?? {
          finding: {
            ...structuredClone({ kind, subject, advice }),
            count: 0,
            examples: [],
            addressCount: 0,
            addresses: [],
          },
          urls: new Set(),
        };
        const { finding, urls } = tallied;
        ofKind.set(finding.subject, tallied);
        if (url) urls.add(url);
        if (seen.has(tallied)) return;
        seen.add(tallied);
        if (finding.count++ < EXAMPLES_KEPT) finding.examples.push(file);
        if (tallied.lastAddress !== address && finding.addressCount++ < EXAMPLES_KEPT) finding.addresses.push(address);
        tallied.lastAddress = address;
      };
    },
    report(counts: Pick<Report, 'pages' | 'addresses' | 'oldUrls'>): Report {
      const findings = [...kinds.values()].flatMap((ofKind) =>
        [...ofKind.values()]
          .map(({ finding, urls }) => ({ ...finding, ...(urls.size && { urls: [...urls].sort() }) }))
          .sort((a, b) => b.addressCount - a.addressCount),
      );
      return { isReady: !findings.some(({ kind }) => isProblem(kind)), ...counts, findings, omitted };
    },
  };
}
