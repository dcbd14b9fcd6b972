import { contentsOf } from '../build/support';
import { toBase64Json } from '../support/pages';
import { expect, test } from '../support/test';
import { ask, built } from './site';

test('what exclude names is neither served nor built, under any spelling', async ({ host }) => {
  const hidden = ['server.js', 'data/store.json', 'notes/plan.md', 'drafts/page.html'];
  const shown = ['index.html', 'js/server.js', 'notes/keep.md'];
  const files = Object.fromEntries([...hidden, ...shown].map((name) => [name, '<p>']));
  const config = {
    exclude: ['./server.js', 'data/', '*.md', '!keep.md', 'drafts\\page.html'],
    publicUrl: 'https://a.test',
  };
  const { url } = await host(files, config);
  for (const name of [...hidden, 'SERVER.js', 'Data/store.json', 'drafts/page'])
    expect((await ask(`${url}/${name}`)).status, name).toBe(404);
  const copy = contentsOf((await built(files, config)).out);
  expect([...hidden, ...shown].filter((name) => name in copy)).toEqual(shown);
  expect(copy['sitemap.xml']).not.toContain('drafts');
});

test('replace changes text wherever a visitor meets it, and its new text stays text', async ({ page, host }) => {
  const NEW_TEXT = `555 "0199" <b>&'\\$&`;
  const files = {
    'index.html': `<title>555 0100</title><body><p class="5550100">Ring 555&nbsp;0100 &amp; ask</p><a href="tel:5550100" title="555
      0100" data-widget-config="${toBase64Json({ phone: '555 0100' })}">Call</a>
      <script type="application/ld+json">{"telephone":"555 0100"}</script><script>one = '555 0100'</script><script src="own.js"></script></body>`,
    'own.js': 'two = "555 0100"',
  };
  const config = {
    replace: { '555 0100': NEW_TEXT, 5550100: '5550199', '0199': 'never' },
    inject: { head: '<meta name="verify" content="yes">', body: '<footer>Added</footer>' },
  };
  for (const site of [await host(files, config), await host((await built(files, config)).out)]) {
    await page.goto(site.url);
    const found = await page.evaluate(() => {
      const anchor = document.querySelector('a');
      return [
        document.title,
        anchor.title,
        JSON.parse(atob(anchor.dataset.widgetConfig)).phone,
        JSON.parse(document.querySelector('[type$="ld+json"]').textContent).telephone,
        one,
        two,
      ];
    });
    expect(found).toEqual(Array(6).fill(NEW_TEXT));
    await expect(page.locator('p[class="5550100"]')).toHaveText(`Ring ${NEW_TEXT} & ask`);
    await expect(page.getByRole('link')).toHaveAttribute('href', 'tel:5550199');
    await expect(page.locator('head meta[name=verify], body > footer')).toHaveCount(2);
  }
});
