import type { Requirements } from '../../../core/types';

export const MAP_REQUIREMENTS: Requirements = {
  key: "Set tiles for a provider of your own, and geocoder for places without coordinates. Tiles default to OpenStreetMap's.",
  settings: ['tiles', 'geocoder'],
  consent: 'the tile server',
};
