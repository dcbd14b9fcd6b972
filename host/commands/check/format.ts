import { type Savings, STEPS, type Step } from '../../pages/optimize/result';
import { type FindingKind, HEADINGS, isProblem, KINDS } from './kinds';
import type { Finding, Report } from './report';

const SHOWN_PER_KIND = 15;

/** A site's own text must not steer the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');
const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

function formatFinding({ subject, addressCount, addresses: [first], urls }: Finding): string {
  const where = addressCount === 1 ? `in ${first}` : `in ${addressCount} places, such as ${first}`;
  const details = [urls && counted(urls.length, 'file'), first !== subject && where].filter(Boolean).join(' ');
  return `  ${subject}${details && ` (${details})`}`;
}

function formatSection(kind: FindingKind, findings: Finding[]): string[] {
  const shown = kind === 'widget' || kind.startsWith('needs-') ? findings : findings.slice(0, SHOWN_PER_KIND);
  const hasOneAdvice = shown.every(({ advice }) => advice === shown[0]?.advice);
  const lines = shown.flatMap((finding) => [
    formatFinding(finding),
    ...(finding.advice && !hasOneAdvice ? [`    ${finding.advice}`] : []),
  ]);
  if (findings.length > shown.length) lines.push(`  and ${findings.length - shown.length} more, which --json lists`);
  if (hasOneAdvice && shown[0]?.advice) lines.push(`    ${shown[0].advice}`);
  return ['', HEADINGS[kind], ...lines];
}

function formatVerdict({ isReady, addresses, oldUrls, findings }: Report): string[] {
  const countOf = (wanted: FindingKind) => findings.filter(({ kind }) => kind === wanted).length;
  const problems = KINDS.filter((kind) => isProblem(kind) && countOf(kind));
  const hasRemarks = findings.some(({ kind }) => kind !== 'widget');
  const ready = `Ready to go live. ${hasRemarks ? 'Read the remarks below.' : 'Nothing needs your attention.'}`;
  const kept =
    oldUrls === undefined
      ? ''
      : ` ${oldUrls - countOf('lost-address')} of ${counted(oldUrls, 'old address', 'old addresses')} still work.`;
  return [
    isReady ? ready : `Not ready to go live: ${problems.map((kind) => `${countOf(kind)} ${kind}`).join(', ')}.`,
    `Checked ${counted(addresses, 'page')}.${kept}`,
  ];
}

const SAVED: Record<Step, string> = {
  pictures: 'Pictures',
  fonts: 'Fonts',
  styles: 'Style sheets before the first paint',
  scripts: 'jQuery',
};

function formatSavings(savings: Savings): string[] {
  const inKilobytes = (bytes: number) => `${Math.ceil(bytes / 1000).toLocaleString('en')} kB`;
  const lines = STEPS.filter((step) => savings[step].before - savings[step].after >= 1000).map(
    (step) => `  ${SAVED[step]}: ${inKilobytes(savings[step].before)} would become ${inKilobytes(savings[step].after)}`,
  );
  return lines.length ? ['', "What --optimize would save on a phone's home page", ...lines] : [];
}

export function formatReport(report: Report): string {
  const { findings, omitted, savings } = report;
  const sections = KINDS.flatMap((kind) => {
    const ofKind = findings.filter((finding) => finding.kind === kind);
    return ofKind.length ? formatSection(kind, ofKind) : [];
  });
  const ending = omitted ? ['', `${omitted} further references were not recorded.`] : [];
  return [...formatVerdict(report), ...sections, ...(savings ? formatSavings(savings) : []), ...ending]
    .map(printable)
    .join('\n');
}
