// Finds the most that can be done to a page with no change to its look.
import type { Device } from '../../../core/types';
import { STEPS, type Step } from '../../pages/optimize/result';
import { firstLineOf } from '../browser/launch';
import { createComparer } from './compare';
import type { Viewer } from './look';
import type { Comparison, Difference, PageEvidence } from './result';

export interface PageToVerify {
  path: string;
  /** Those that are sent this page. */
  devices: Device[];
  /** Writes the page into the build again, and gives the hash of its HTML. With no step left it is the plain page. */
  rebuild(without: Step[]): Promise<string>;
}

/** The likeliest first. */
function suspectsFor({ aspect, subject }: Difference): Step[] {
  if (/^(pixels|picture)$/.test(aspect) || subject.startsWith('img')) return ['pictures', 'styles', 'fonts', 'scripts'];
  if (aspect === 'text box') return ['fonts', 'styles', 'pictures', 'scripts'];
  return /^(text|presence|error)$/.test(aspect)
    ? ['scripts', 'styles', 'pictures', 'fonts']
    : ['styles', 'pictures', 'fonts', 'scripts'];
}

/** Each step alone, then all but one, then all. */
const attemptsFor = (suspects: Step[]): Step[][] => [
  ...suspects.map((step) => [step]),
  ...suspects.toReversed().map((kept) => STEPS.filter((step) => step !== kept)),
  [...STEPS],
];

/** Leaves the page in the build as it should be published. With `waitsForPopups`, one that differs only in its popup gets no verdict. */
export async function verifyPage(
  viewer: Viewer,
  { path, devices, rebuild }: PageToVerify,
  waitsForPopups: boolean,
): Promise<PageEvidence | undefined> {
  const comparers = devices.map((device) => createComparer(viewer, path, device));

  /** Stops at the first device that differs, which then goes first the next time. */
  async function compare(): Promise<{ comparisons: Comparison[]; rejected?: Comparison }> {
    const comparisons: Comparison[] = [];
    for (const [index, comparer] of comparers.entries()) {
      const comparison = await comparer();
      comparisons.push(comparison);
      if (!comparison.differences.length) continue;
      comparers.unshift(...comparers.splice(index, 1));
      return { comparisons, rejected: comparison };
    }
    return { comparisons };
  }

  try {
    const tried = new Set([await rebuild([])]);
    let last = await compare();
    const { rejected } = last;
    if (!rejected) return { path, outcome: 'same', without: [], differences: [], ...last };

    if (waitsForPopups && rejected.differences[0]?.state === 'popup') return undefined;

    const found = { path, differences: rejected.differences, rejected };
    for (const without of attemptsFor(suspectsFor(rejected.differences[0] as Difference))) {
      const version = await rebuild(without);
      if (tried.has(version)) continue;
      tried.add(version);
      last = await compare();
      if (!last.rejected) return { ...last, ...found, outcome: 'rebuilt', without };
    }
    return { ...last, ...found, outcome: 'different', without: [...STEPS] };
  } catch (error) {
    if (!viewer.browser.isConnected()) throw error;
    await rebuild([...STEPS]);
    return {
      path,
      outcome: 'unchecked',
      without: [...STEPS],
      differences: [],
      reason: firstLineOf(error),
      comparisons: [],
    };
  }
}
