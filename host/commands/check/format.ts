import type { Finding, FindingKind, Report } from './report';

const HEADINGS: Record<FindingKind, string> = {
  widget: 'Widgets found',
  'private-data': 'Private data inside the site',
  'own-form': "Forms that post to the site's own host",
  'needs-server': 'Needs a server',
  'needs-key': 'Needs a key of your own',
  'needs-consent': 'May need consent',
  'builder-cdn': "Still loads from the builder's CDN",
  'unreadable-page': 'Pages that cannot be read',
  'broken-link': 'Broken links',
  'broken-script': 'Broken scripts',
  'missing-file': 'Missing files',
  'unknown-widget': 'Widget types that Porchlight does not know',
};

const SHOWN_PER_KIND = 15;

/** A site's own text must not steer the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

function formatSection(kind: FindingKind, findings: Finding[]): string[] {
  const shown = kind === 'widget' || kind.startsWith('needs-') ? findings : findings.slice(0, SHOWN_PER_KIND);
  const hasOneAdvice = shown.every(({ advice }) => advice === shown[0]?.advice);
  const lines = shown.flatMap(({ subject, count, examples, advice }) => [
    `  ${subject} (${count === 1 ? `in ${examples[0]}` : `in ${count} files, such as ${examples[0]}`})`,
    ...(advice && !hasOneAdvice ? [`    ${advice}`] : []),
  ]);
  if (findings.length > shown.length) lines.push(`  and ${findings.length - shown.length} more, which --json lists`);
  if (hasOneAdvice && shown[0]?.advice) lines.push(`    ${shown[0].advice}`);
  return ['', HEADINGS[kind], ...lines];
}

export function formatReport({ pages, findings, omitted }: Report): string {
  const sections = (Object.keys(HEADINGS) as FindingKind[]).flatMap((kind) => {
    const ofKind = findings.filter((finding) => finding.kind === kind);
    return ofKind.length ? formatSection(kind, ofKind) : [];
  });
  const ending = findings.every(({ kind }) => kind === 'widget') ? ['', 'Nothing needs your attention.'] : [];
  if (omitted) ending.push('', `${omitted} further references were not recorded.`);
  return [`Checked ${pages} ${pages === 1 ? 'page' : 'pages'}.`, ...sections, ...ending].map(printable).join('\n');
}
