import type { Device } from '../../../core/types';
import type { Step } from '../../pages/optimize/result';

export type State = 'page' | 'menu' | 'popup';
export type Side = 'before' | 'after';

export const KINDS = ['HTML', 'CSS', 'Scripts', 'Fonts', 'Pictures', 'Other'] as const;
/** What was fetched with no scrolling, with text gzipped. */
export type Bytes = Record<(typeof KINDS)[number], number>;

export interface Difference {
  device: Device;
  state: State;
  /** An element, or a part of the screen. */
  subject: string;
  /** A CSS property, or one of `box`, `text box`, `text`, `picture`, `presence`, `pixels`, `error` and `loading`. */
  aspect: string;
  before: string;
  after: string;
}

/** One page, on one device, before and after. */
export interface Comparison {
  device: Device;
  /** The first few. */
  differences: Difference[];
  /** The page differs from itself in places, which were left out. */
  isRestless: boolean;
  bytes: Record<Side, Bytes>;
  /** WebP, in base 64. Each shows the screen with the first difference, or else the first screen. */
  pictures: ({ state: State } & Record<Side, string>)[];
}

export interface VerifiedPage {
  /** In the output. */
  path: string;
  /**
   * `rebuilt` looks the same without some steps. `different` differs even unoptimised, as it does when a popup brings
   * the change from another page. `unchecked` could not be opened. The last two are published unoptimised.
   */
  outcome: 'same' | 'rebuilt' | 'different' | 'unchecked';
  /** The steps that the published page was built without. */
  without: Step[];
  /** What differed with every step. */
  differences: Difference[];
  /** Why it is unchecked. */
  reason?: string;
}

export interface PageEvidence extends VerifiedPage {
  /** Of the published page. */
  comparisons: Comparison[];
  /** The one that showed `differences`. */
  rejected?: Comparison;
}

export const DEVICE_NAMES: Record<Device, string> = { mobile: 'phone', tablet: 'tablet', desktop: 'desktop' };
export const STATE_NAMES: Record<State, string> = {
  page: 'at rest',
  menu: 'with the menu open',
  popup: 'with a popup open',
};

export const describeDifference = ({ device, state, subject, aspect, before, after }: Difference) =>
  `on a ${DEVICE_NAMES[device]} ${STATE_NAMES[state]}, ${subject}: ${aspect} went from ${before} to ${after}`;

export function describeOutcome({ outcome, without, reason }: VerifiedPage): string {
  return {
    same: 'Looks the same',
    rebuilt: `Built again without ${new Intl.ListFormat('en').format(without)}`,
    different: 'Left unoptimised, and still differs',
    unchecked: `Left unoptimised, since it cannot be checked (${reason})`,
  }[outcome];
}

export function verdictOf(pages: VerifiedPage[]): string {
  const count = (outcome: VerifiedPage['outcome']) => pages.filter((page) => page.outcome === outcome).length;
  return [
    `${count('same') + count('rebuilt')} of ${pages.length} pages look the same`,
    count('rebuilt') && `${count('rebuilt')} built again`,
    count('different') && `${count('different')} still different`,
    count('unchecked') && `${count('unchecked')} not checked`,
  ]
    .filter(Boolean)
    .join('; ');
}
