import { scroll } from 'porchlight/core';
import {
  PorchlightProvider,
  useConsent,
  useIdle,
  useMediaQuery,
  useRequest,
  useScroll,
  useViewport,
} from 'porchlight/react';
import * as assert from 'uvu/assert';
import { find, findAll, press, render, serve, settle, until } from './support';

const outputs = () =>
  findAll('output')
    .map(({ textContent }) => textContent)
    .join('|');

const scrollPage = (top) =>
  settle(() => {
    scrollTo(0, top);
    dispatchEvent(new Event('scroll'));
  });

function Price({ url }) {
  const { status, data, error, reload } = useRequest(url, { retry: false });
  return (
    <>
      <output>{`${status} ${data?.price ?? error?.reply.status}`}</output>
      <button type="button" onClick={reload}>
        Reload
      </button>
    </>
  );
}

export const hooks = {
  async 'the window is known with no runtime, and a signal follows it with no render'() {
    let renders = 0;
    function Facts() {
      renders++;
      const facts = [
        useViewport(),
        useMediaQuery('(min-width:1px)'),
        useMediaQuery('(max-width:1px)'),
        useIdle(),
        useScroll((pixels) => pixels > 500),
      ];
      return <output>{facts.join()}</output>;
    }
    await render(<Facts />);
    await until(() => outputs() === 'tablet,true,false,true,false');
    renders = 0;
    let followed;
    const stop = scroll.subscribe((pixels) => (followed = pixels));
    await scrollPage(300);
    await until(() => followed === 300);
    assert.is(renders, 0);
    await scrollPage(600);
    await until(() => outputs().endsWith('true,true'));
    stop();
  },

  async 'components share one request and its answer, but not a failure'() {
    const requests = serve(({ url }, count) =>
      url.endsWith('/gone') ? new Response('', { status: 404 }) : Response.json({ price: count }),
    );
    const prices = (...urls) => urls.map((url, at) => <Price key={'abc'[at]} url={url} />);
    const update = await render(prices('/mug', '/mug', null));
    await until(() => outputs() === 'ready 1|ready 1|idle undefined');
    await press('Reload');
    await until(() => outputs().startsWith('ready 2'));
    await update(prices('/gone', '/mug', '/mug'));
    await until(() => outputs() === 'failed 404|ready 1|ready 2');
    await update(prices('/gone', '/gone'));
    await until(() => outputs() === 'failed 404|failed 404');
    assert.is(requests.length, 4);
  },

  async 'consent can be asked with no runtime'() {
    function Question() {
      const { state, choose } = useConsent();
      return (
        <button type="button" onClick={() => choose('granted')}>
          {state}
        </button>
      );
    }
    await render(
      <PorchlightProvider settings={{ consent: 'opt-in' }}>
        <Question />
      </PorchlightProvider>,
    );
    await press('undecided');
    assert.equal([find('button').textContent, localStorage.getItem('porchlight.consent')], ['granted', 'granted']);
  },
};
