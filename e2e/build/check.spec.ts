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
      <svg><image xlink:href="/Resources/images/logo.png"/></svg><p style="background:url(/Resources/files)">
      <div class="dmform" captcha="true"><form></form></div>
      <script src="/Scripts/gone.js"></script><script src="/Scripts/cut.js"></script><script>oops(</script>`,
  }),
  'Scripts/cut.js': 'function (',
  'Style/fonts.css': '@font-face{src:url(//static.cdn-website.com/a.woff2)}',
  'empty.html': '',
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
  expect(subjectsOf(report, 'broken-link')).toEqual(['/nowhere']);
  expect(subjectsOf(report, 'missing-file')).toEqual(['/Resources/images/gone.jpg', '/Resources/images/logo.png']);
  expect(subjectsOf(report, 'broken-script')).toEqual([
    '/Scripts/gone.js',
    '/Scripts/cut.js',
    'the inline script that starts: oops(',
  ]);
  expect(subjectsOf(report, 'unknown-widget')).toEqual(['hologram\x1b[2J']);
  expect(subjectsOf(report, 'unreadable-page')).toEqual(['/deep.html', '/empty.html']);
  expect(report.findings.filter(({ kind, advice }) => kind !== 'widget' && !advice)).toEqual([]);
  expect(report.findings.find(({ subject }) => subject === 'drawer')).toMatchObject({
    count: 7,
    examples: { length: 3 },
    addressCount: 4,
  });
});

test('its report reads as text, in which a page cannot steer the terminal', () => {
  const { stdout } = runCli('check', folderWith(TROUBLED));
  expect(stdout).toContain('Broken links\n  /nowhere (in /trouble)\n    Add the page');
  expect(stdout).toContain('hologram [2J');
});

test('it names what a static host cannot run, and asks for no key that the config holds', async () => {
  const content = `<div class="dmSignup"></div><div class="dmLoginBar"></div><a data-push-notifs></a>
    <div class="dm-google-calendar"></div><div data-address-search></div><div class="inlineMap"></div>`;
  const config = JSON.stringify({ geocoder: { provider: 'mapbox', key: 'own' }, members: { printMail: true } });
  const report = await check({
    site: folderWith({ 'index.html': publishedPage({ content }), 'porchlight.config.json': config }),
  });
  expect(subjectsOf(report, 'needs-server')).toEqual(['signup', 'login-bar', 'push-button', 'calendar']);
  expect(subjectsOf(report, 'needs-key')).toEqual(['inline-map', 'push-button']);
});

test("it says that Google's geocoder may not be drawn on our map", async () => {
  const findingFor = async (content) => {
    const config = { geocoder: { provider: 'google', key: 'own' } };
    const site = folderWith({ 'index.html': publishedPage({ content }), 'porchlight.config.json': config });
    return (await check({ site })).findings.find(({ subject }) => subject === 'geocoder');
  };
  expect((await findingFor('<div class="inlineMap"></div>')).advice).toContain("another vendor's map");
  expect(await findingFor('<div data-address-search></div>')).toBeUndefined();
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
