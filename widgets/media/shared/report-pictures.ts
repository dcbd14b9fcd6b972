import type { BehaviourContext } from '../../../core/types';
import { watchPictures } from '../carousel/broken-pictures';

export const reportBrokenPictures = (list: HTMLElement, { log, signal }: BehaviourContext) =>
  watchPictures(list, ({ src }, isBroken) => isBroken && log.warn(`the picture ${src} did not load`), signal);
