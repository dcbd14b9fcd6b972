import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { holdBackThirdParties } from '../../../host/pages/upgrade/hold-back';
import { holdBackStatements } from '../../../host/pages/upgrade/hold-back-code';
import { upgradePage } from '../../../host/pages/upgrade/page';
import { upgradeContext } from '../../support/upgrade';

const test = suite('holding back third parties');

const settings = { consent: 'opt-in', consentExempt: ['trusted.test', 'plausible.io'] };
const HELD = [
  '<script async src="https://www.googletagmanager.com/gtag/js?id=G-1&l=x"></script>',
  '<script type="module" src="//widgets.test/a.js"></script>',
  '<script src="./index_files/fbevents.js.download"></script>',
  '<script>document.createElement("script").src = "https://unknown.test/a.js"</script>',
  '<script id="d_track_campaign">count()</script>',
  '<script>load("https:\\/\\/static.hotjar.com/c.js")</script>',
  "<script> fbq('track', 'Lead')</script>",
  '<script>window.Parameters = {}; load("//connect.facebook.net/x.js")</script>',
  '<IFRAME SRC=https://player.vimeo.com/1 title=\'A "film"\'></IFRAME>',
  '<iframe data-src="https://www.youtube.com/embed/1"></iframe>',
  '<img src="https://www.facebook.com/tr?id=1"/>',
  '<img src="https://counter.test/hit" width="1" height="1">',
  '<script src="https://cdnjs.cloudflare.com/slider.js"></script>',
  '<script type="module">import { a } from "https://modules.test/a.js"</script>',
  '<img src="https://pictures.test/pot.jpg">',
  '<picture><source srcset="/own.jpg 1x,//pictures.test/pot.jpg 2x"></picture>',
  '<svg><image xlink:href="https://pictures.test/pot.jpg"/></svg>',
  '<video poster="https://pictures.test/pot.jpg"></video>',
  '<p style="background: url(&quot;https://pictures.test/pot.jpg&quot;)"></p>',
  '<link rel="stylesheet" href="https://fonts.test/a.css">',
  '<link rel="shortcut icon" href="https://pictures.test/a.ico">',
  '<style>@import "https://fonts.test/a.css";</style>',
  '<object data="https://papers.test/a.pdf"></object>',
  '<noscript><link rel="stylesheet" href="https://fonts.test/a.css"></noscript>',
  '<audio src="https://radio.test/a.mp3"></audio>',
  '<video><source src="//films.test/a.mp4"><source src="//films.test/a.webm"></video>',
  '<div class="youtubeExt"><video src="https://films.test/a.mp4" data-src="https://films.test/a.mp4"></video></div>',
  '<link rel="preconnect" href="https://fonts.gstatic.com">',
  '<noscript><iframe src="https://www.googletagmanager.com/ns.html"></iframe></noscript>',
];
const LEFT_ALONE = [
  '<script>document.createElement("script").src = "https://unpkg.com/a.js"</script>',
  '<script src="/own.js"></script>',
  '<script src="https://static.cdn-website.com/libs/lozad.js"></script>',
  '<script>props["common.resources.cdn.host"] = "https://files.reseller.test"</script><img src="//files.reseller.test/a.jpg">',
  '<script src="https://app.trusted.test/a.js"></script>',
  '<script>load("https://plausible.io/js/script.js")</script>',
  '<script>open("https://www.facebook.com/travel")</script>',
  '<script type="application/ld+json">{"a": "https://www.google-analytics.com"}</script>',
  '<iframe src="/map.html"></iframe><iframe src="about:blank"></iframe><iframe src="http://"></iframe>',
  '<video><source src="/own.mp4"></video><video src="https://app.trusted.test/a.mp4"></video>',
  '<img src="https://irp-cdn.multiscreensite.com/pot.jpg"><link rel="canonical" href="https://pottery.test/">',
  '<style>@namespace svg url(http://www.w3.org/2000/svg); p { background: url(/own.png) }</style>',
  '<noscript><a href="https://help.test/">Switch scripts on</a></noscript>',
];

test('holds back third parties, only in opt-in mode, and nothing else', () => {
  for (const html of HELD) assert.is.not(holdBackThirdParties(html, settings), html);
  for (const html of HELD) assert.is(holdBackThirdParties(html, {}), html);
  for (const html of LEFT_ALONE) assert.is(holdBackThirdParties(html, settings), html);
});

test('a second upgrade changes nothing', async () => {
  const context = upgradeContext(settings);
  const parts = fc.constantFrom(...HELD, ...LEFT_ALONE, '<div data-element-type="html">', '</div>');
  await fc.assert(
    fc.asyncProperty(fc.array(parts, { maxLength: 10 }), async (chosen) => {
      const once = await upgradePage(
        `<!doctype html><html><head></head><body>${chosen.join('')}</body></html>`,
        context,
      );
      assert.is(await upgradePage(once, context), once);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("in a device script only the tracker's own statements wait", () => {
  const source = `window.Parameters = { a: '//x.doubleclick.net' }\nfunction keep() {}\n!function () { get('//connect.facebook.net/a.js') }()\nfbq('init') // pixel\nkeep()`;
  const held = holdBackStatements(source, settings);
  const wrapped = [...held.matchAll(/push\(\(\)=>\{(.*)\}\);/g)].map(([, code]) => code);
  assert.equal(wrapped, ["!function () { get('//connect.facebook.net/a.js') }()", "fbq('init')"]);
  assert.is(holdBackStatements(held, settings), held);
});

test.run();
