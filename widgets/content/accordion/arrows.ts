import { all } from '../../../core/helpers/dom';

type Arrow = HTMLElement | null;

const partsOf = (arrow: Arrow) => (arrow ? [arrow, ...all('*', arrow)] : []);
const classesOf = (arrow: Arrow) => partsOf(arrow).map((part) => part.getAttribute('class') ?? '');

/**
 * The arrows' class names are generated. When the server drew the first one open, the first two show
 * both looks. Otherwise the closed look is turned: a chevron upside down, and a plus into a cross.
 */
export function learnArrows([first = null, second = null]: Arrow[]) {
  const [open, closed] = [classesOf(first), classesOf(second)];
  const isFirstDrawnOpen = !!second && `${open}` !== `${closed}`;

  function point(arrow: Arrow, isOpen: boolean) {
    if (isFirstDrawnOpen) {
      for (const [at, part] of partsOf(arrow).entries()) part.setAttribute('class', (isOpen ? open : closed)[at] ?? '');
    } else if (arrow) {
      const isPlus = !!arrow.querySelector('div:empty+div:empty');
      arrow.style.transform = isOpen ? `rotate(${isPlus ? 45 : 180}deg)` : '';
    }
  }
  return { isFirstDrawnOpen, point };
}
