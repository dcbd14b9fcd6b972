import { type Box, type Drawn, PROPERTIES, type Reading } from './read-elements';
import type { Difference } from './result';

export interface Finding extends Pick<Difference, 'subject' | 'aspect' | 'before' | 'after'> {
  /** The same in every visit that finds it. */
  key: string;
  /** How far down the page it is. */
  top: number;
}

type Change = [aspect: string, before: string, after: string];

/** A resized picture's shape is off by a fraction of a pixel. */
const TOLERANCE = 1.5;
/** Those fractions add up in whatever holds the pictures. */
const TOLERANCE_PER_PIXEL = 0.001;
const QUOTED_CHARACTERS = 30;

/** Pictures get new addresses, and far ones are held back. Whether they look the same is for the pixels to tell. */
const withoutPictures = (value = '') =>
  value.replace(/image-set\((?:[^()]|\((?:"[^"]*"|[^()])*\))*\)|url\("(?:\\.|[^"])*"\)/g, 'none');
const rounded = (value: string) =>
  value.replace(/-?\d+\.\d+(e-\d+)?(?=px|,|\))/g, (number) => Number(number).toFixed(1));

function styleChanges(before: Drawn, after: Drawn): Change[] {
  if (before.style === after.style) return [];
  const [old, now] = [before, after].map(({ style }) => style.split('\n')) as [string[], string[]];
  const hasMoved = (index: number) => {
    const [a, b] = [old, now].map((values) => rounded(withoutPictures(values[index])));
    // A shift by half an element's own size moves with that size, and shows in the box.
    return (
      a !== b &&
      !(
        PROPERTIES[index] === 'transform' &&
        before.box &&
        a !== 'none' &&
        b !== 'none' &&
        a?.split(',', 4).join() === b?.split(',', 4).join()
      )
    );
  };
  return PROPERTIES.flatMap((name, index): Change[] =>
    hasMoved(index) ? [[name, old[index] ?? '', now[index] ?? '']] : [],
  );
}

const describeBox = ([left, top, width, height]: Box) =>
  `${Math.round(width)} × ${Math.round(height)} at ${Math.round(left)}, ${Math.round(top)}`;

function boxChanges(aspect: string, before?: Box, after?: Box): Change[] {
  if (!before || !after || ![before, after].some(([, , width, height]) => width && height)) return [];
  const isOff = before.some(
    (value, index) =>
      Math.abs(value - (after[index] as number)) > TOLERANCE + (index % 2) * Math.abs(value) * TOLERANCE_PER_PIXEL,
  );
  return isOff ? [[aspect, describeBox(before), describeBox(after)]] : [];
}

function changesOf(before: Drawn | undefined, after: Drawn | undefined): Change[] {
  if (!before || !after) return [['presence', before ? 'shown' : 'absent', after ? 'shown' : 'absent']];
  return [
    ...styleChanges(before, after),
    ...(['text', 'picture'] as const).flatMap((aspect): Change[] =>
      before[aspect] === after[aspect] ? [] : [[aspect, before[aspect] ?? 'none', after[aspect] ?? 'none']],
    ),
    ...boxChanges('box', before.box, after.box),
    ...boxChanges('text box', before.textBox, after.textBox),
  ];
}

/** Causes come before what they move. */
export function compareElements({ elements: before }: Reading, { elements: after }: Reading): Finding[] {
  const findings = Object.entries({ ...after, ...before }).flatMap(([place, { name, text, box }]) =>
    changesOf(before[place], after[place]).map(([aspect, was, is]) => ({
      key: `${place} ${aspect}`,
      subject: text ? `${name} "${text.slice(0, QUOTED_CHARACTERS)}"` : name,
      aspect,
      before: was,
      after: is,
      top: (box ?? before[place.replace(/::\w+$/, '')]?.box)?.[1] ?? 0,
    })),
  );
  // The deepest element that changed its size is the likeliest to have moved the others.
  const rankOf = ({ aspect, before, after, key }: Finding) =>
    !aspect.endsWith('box') ? -1e6 : before.split(' at ')[0] === after.split(' at ')[0] ? 0 : -key.split('>').length;
  return findings.sort((a, b) => rankOf(a) - rankOf(b));
}
