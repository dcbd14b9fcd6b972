import { GlobalRegistrator } from '@happy-dom/global-registrator';
import { suite } from 'uvu';

/** A suite whose tests each get a fresh happy-dom window. It has no layout: test that in a browser. */
export function domSuite(name) {
  const test = suite(name);
  test.before.each(() => GlobalRegistrator.register({ url: 'https://site.test/' }));
  test.after.each(() => GlobalRegistrator.unregister());
  return test;
}
