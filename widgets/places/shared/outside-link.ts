import { create } from '../../../core/helpers/create';
import type { Translate } from '../../../core/types';
import { type Caption, mapLinkTo } from './place';

export const outsideLink = (href: string, label: string) =>
  create('a', { href, target: '_blank', rel: 'noopener' }, label);

export const linkToMapApp = (place: Caption, text: Translate) =>
  outsideLink(mapLinkTo(place), text('map.open', 'Open in Google Maps'));
