// Compares a page as it is now in the build with its plain version, on one device.
import type { Device } from '../../../core/types';
import { firstLineOf } from '../browser/launch';
import { compareElements, type Finding } from './compare-elements';
import { type Look, lookAt, type Viewer } from './look';
import { comparePixels, thumbnailOf } from './pixels';
import type { Comparison, State } from './result';

type Found = Finding & { state: State };

const DIFFERENCES_KEPT = 10;
const LONGEST_VALUE = 120;

async function compareLooks(before: Look, after: Look): Promise<Found[]> {
  // A script that breaks may change nothing until the visitor needs it.
  const found = after.errors
    .filter((message) => !before.errors.includes(message))
    .map(
      (message): Found => ({
        key: `error ${message}`,
        state: 'page',
        subject: 'a script',
        aspect: 'error',
        before: 'none',
        after: message,
        top: 0,
      }),
    );
  for (const state of Object.keys({ ...before.states, ...after.states }) as State[]) {
    const [old, now] = [before.states[state], after.states[state]];
    const [was, is] = [before, after].map((look) => (look.states[state] ? 'open' : (look.failure ?? 'absent'))) as [
      string,
      string,
    ];
    const findings =
      old && now
        ? [...compareElements(old, now), ...(await comparePixels(old, now))]
        : [{ key: 'loading', subject: `the ${state}`, aspect: 'loading', before: was, after: is, top: 0 }];
    for (const finding of findings) found.push({ ...finding, state, key: `${state} ${finding.key}` });
  }
  return found;
}

async function picturesOf(before: Look, after: Look, found: Found[]): Promise<Comparison['pictures']> {
  const pictures: Comparison['pictures'] = [];
  for (const state of Object.keys(before.states) as State[]) {
    const [old, now] = [before.states[state], after.states[state]];
    const top = found.find((finding) => finding.state === state)?.top ?? 0;
    if (old && now) pictures.push({ state, before: await thumbnailOf(old, top), after: await thumbnailOf(now, top) });
  }
  return pictures;
}

/** Each call opens the page again. The plain page is opened twice at most. It rejects if that one cannot be opened. */
export function createComparer(viewer: Viewer, path: string, device: Device): () => Promise<Comparison> {
  let plain: Look | undefined;
  /** What differs between two visits to the plain page. */
  let restless: Set<string> | undefined;
  const lookAtPlain = () => lookAt(viewer, path, device, 'before');
  const keysOf = (found: Found[]) => new Set(found.map(({ key }) => key));

  return async () => {
    const before = (plain ??= await lookAtPlain());
    const lookAtBuilt = () =>
      lookAt(viewer, path, device, 'after').catch(
        (error): Look => ({ states: {}, bytes: before.bytes, errors: [], failure: firstLineOf(error) }),
      );
    const after = await lookAtBuilt();
    let found = (await compareLooks(before, after)).filter(({ key }) => !restless?.has(key));

    // A difference counts if it comes twice, and the plain page does not show it against itself. The plain page is seen
    // first and last, so whatever the time of day has changed meanwhile is among its own differences.
    if (found.length) {
      const again = keysOf(await compareLooks(before, await lookAtBuilt()));
      found = found.filter(({ key }) => again.has(key));
    }
    if (found.length) {
      restless ??= keysOf(await compareLooks(before, await lookAtPlain()));
      found = found.filter(({ key }) => !restless?.has(key));
    }

    return {
      device,
      differences: found.slice(0, DIFFERENCES_KEPT).map(({ state, subject, aspect, before, after }) => ({
        device,
        state,
        subject,
        aspect,
        before: before.slice(0, LONGEST_VALUE),
        after: after.slice(0, LONGEST_VALUE),
      })),
      isRestless: !!restless?.size,
      bytes: { before: before.bytes, after: after.bytes },
      pictures: await picturesOf(before, after, found),
    };
  };
}
