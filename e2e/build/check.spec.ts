import { check } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { FAMILIES } from '../host/families';
import { publishedPage } from '../support/pages';
import { expect, test } from '../support/test';
import { OWN_EXPORT } from './own-export';
import { runCli } from './support';

const subjectsOf = ({ findings }, kind) =>
  findings.filter((finding) => finding.kind === kind).map(({ subject }) => subject);

const TROUBLED = {
  ...OWN_EXPORT,
  'Pages/en/desktop/trouble/index.html': publishedPage({
    content: `<a href="../nowhere/">x</a><a href="mailto:a@b.test">x</a><img src="/Resources/images/gone.jpg">
      <img src="https://lirp.cdn-website.com/abc/pie.jpg"><div data-element-type="hologram\x1b[2J"></div><p data-element-type="paragraph">
      <div class="dmform" captcha="true"><form></form></div>
      <script src="/Scripts/gone.js"></script><script src="/Scripts/cut.js"></script><script>oops(</script>`,
  }),
  'Scripts/cut.js': 'function (',
  'Style/fonts.css': '@font-face{src:url(//static.cdn-website.com/a.woff2)}',
  'deep.html': '<div>'.repeat(2000),
};

test('check finds each kind of trouble, and says what to do about it', () => {
  const { status, stdout } = runCli('check', folderWith(TROUBLED), '--json');
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(subjectsOf(report, 'widget')).toEqual(expect.arrayContaining(['drawer', 'contact-form']));
  for (const kind of ['needs-server', 'needs-key', 'needs-consent'])
    expect(subjectsOf(report, kind), kind).toContain('contact-form');
  expect(subjectsOf(report, 'builder-cdn')).toEqual(['lirp.cdn-website.com', 'static.cdn-website.com']);
  expect(subjectsOf(report, 'broken-link')).toEqual(['/Pages/en/desktop/nowhere/']);
  expect(subjectsOf(report, 'missing-file')).toEqual(['/Resources/images/gone.jpg']);
  expect(subjectsOf(report, 'broken-script')).toEqual([
    '/Scripts/gone.js',
    '/Scripts/cut.js',
    'the inline script that starts: oops(',
  ]);
  expect(subjectsOf(report, 'unknown-widget')).toEqual(['hologram\x1b[2J']);
  expect(subjectsOf(report, 'unreadable-page')).toEqual(['/deep.html']);
  expect(report.findings.filter(({ kind, advice }) => kind !== 'widget' && !advice)).toEqual([]);
  expect(report.findings.find(({ subject }) => subject === 'drawer')).toMatchObject({
    count: 7,
    examples: { length: 3 },
  });
});

test('its report reads as text, in which a page cannot steer the terminal', () => {
  const { stdout } = runCli('check', folderWith(TROUBLED));
  expect(stdout).toContain(
    'Broken links\n  /Pages/en/desktop/nowhere/ (in Pages/en/desktop/trouble/index.html)\n    Add the page',
  );
  expect(stdout).toContain('hologram [2J');
});

test('what the upgrade mends is not reported', async () => {
  for (const [family, files] of Object.entries(FAMILIES)) {
    expect(subjectsOf(await check({ site: folderWith(files) }), 'broken-script'), family).toEqual([]);
  }
});

test('the demo has nothing broken or unknown', async () => {
  const { findings } = await check({ site: 'demo/site' });
  expect(findings.filter(({ kind }) => kind !== 'widget' && !kind.startsWith('needs-'))).toEqual([]);
});
