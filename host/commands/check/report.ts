export type FindingKind =
  | 'widget'
  | 'private-data'
  | 'own-form'
  | 'needs-server'
  | 'needs-key'
  | 'needs-consent'
  | 'builder-cdn'
  | 'broken-link'
  | 'missing-file'
  | 'broken-script'
  | 'unknown-widget'
  | 'unreadable-page';

export interface Finding {
  kind: FindingKind;
  /** The widget, host, path or script concerned. */
  subject: string;
  /** What to do about it. A widget that simply works has none. */
  advice?: string;
  /** How many of the site's files have it, and the first few of them. */
  count: number;
  examples: string[];
}

export interface Report {
  /** HTML files read, each device's copy counted. */
  pages: number;
  findings: Finding[];
  /** Findings past the limit for their kind, which are not listed. */
  omitted: number;
}

export type Note = (kind: FindingKind, subject: string, advice?: string) => void;

const EXAMPLES_KEPT = 3;
const FINDINGS_KEPT_PER_KIND = 1000;

/** Gathers findings in bounded memory, however large the site. */
export function createTally() {
  const kinds = new Map<FindingKind, Map<string, Finding>>();
  let omitted = 0;

  return {
    /** Notes findings in one file. Each counts once for it. */
    noteFor(file: string): Note {
      const seen = new Set<Finding>();
      return (kind, subject, advice) => {
        const findings = kinds.get(kind) ?? new Map<string, Finding>();
        kinds.set(kind, findings);
        if (!findings.has(subject) && findings.size >= FINDINGS_KEPT_PER_KIND) return void omitted++;
        // A copy, because a slice of a page's text would keep the whole page in memory.
        const finding = findings.get(subject) ?? {
          kind,
          subject: structuredClone(subject),
          advice,
          count: 0,
          examples: [],
        };
        findings.set(finding.subject, finding);
        if (seen.has(finding)) return;
        seen.add(finding);
        if (finding.count++ < EXAMPLES_KEPT) finding.examples.push(file);
      };
    },
    report: (pages: number): Report => ({
      pages,
      findings: [...kinds.values()].flatMap((findings) => [...findings.values()].sort((a, b) => b.count - a.count)),
      omitted,
    }),
  };
}
