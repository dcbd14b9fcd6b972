import type { Settings } from '../types';

/** Google's terms allow its geocoder's results on no other vendor's map. */
export const mayDrawResults = ({ geocoder, tiles }: Settings) =>
  geocoder?.provider !== 'google' ||
  (!!tiles && 'url' in tiles && tiles.url.startsWith('https://tile.googleapis.com/'));
