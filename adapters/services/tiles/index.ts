import type { Settings, Site, Tiles } from '../../../core/types';
import { HERE_CREDIT, MAPBOX_CREDIT, OSM_CREDIT } from '../credits';

const OPENSTREETMAP: Tiles = {
  service: 'OpenStreetMap',
  url: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
  attribution: [OSM_CREDIT],
};

const mapbox = (key: string, style = 'mapbox/streets-v12'): Tiles => ({
  service: 'Mapbox',
  url: `https://api.mapbox.com/styles/v1/${style}/tiles/512/{z}/{x}/{y}{r}?access_token=${encodeURIComponent(key)}`,
  tileSize: 512,
  attribution: [MAPBOX_CREDIT, OSM_CREDIT],
});

const here = (key: string, style = 'explore.day'): Tiles => ({
  service: 'HERE',
  url: `https://maps.hereapi.com/v3/base/mc/{z}/{x}/{y}/png8?${new URLSearchParams({ style, apiKey: key })}`,
  attribution: [HERE_CREDIT],
});

/** By the address, so that it holds for an owner's own template too. */
export const isFromMapbox = ({ url }: Tiles) => /^https:\/\/([\w{}-]+\.)+mapbox\.com\//.test(url);

/** The owner's tiles; or else Mapbox, where the widget or the page asks for it and has a token; or else OpenStreetMap. */
export function chooseTiles({ tiles }: Settings, { commonProps }: Site, wanted?: string): Tiles {
  if (tiles && 'url' in tiles) return tiles;
  if (tiles)
    return 'key' in tiles ? (tiles.provider === 'here' ? here : mapbox)(tiles.key, tiles.style) : OPENSTREETMAP;
  const token = commonProps['common.mapbox.token'];
  const provider = wanted ?? commonProps['common.mapsProvider'] ?? 'mapbox';
  return provider === 'mapbox' && token ? mapbox(`${token}`) : OPENSTREETMAP;
}
