import { checkScroll, measureScroll } from '../../perf/jank';
import { publishedPage, TALL_CONTENT } from '../support/pages';
import { expect, test } from '../support/test';

const onScroll = (code) =>
  publishedPage({
    content: TALL_CONTENT,
    bodyEnd: `<script>porchlight.load('signals').then(({ scroll }) => scroll.subscribe((y) => { ${code} }))</script>`,
  });

test('the scroll check fails a page that measures after changing', async ({ browser, page, visit }) => {
  await visit(onScroll("team.style.width = y + 'px'; window.height = team.offsetHeight;"));
  expect(checkScroll('planted', await measureScroll(browser, page), 0)).toEqual([
    expect.stringMatching(/planted forces [\d.]+ layouts/),
  ]);
});

test('the scroll check passes a page that only changes', async ({ browser, page, visit }) => {
  await visit(onScroll("team.style.width = y + 'px';"));
  expect(checkScroll('calm', await measureScroll(browser, page), 0)).toEqual([]);
});
