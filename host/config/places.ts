import { z } from 'zod';

const pathOrUrl = z.string().regex(/^(https?:\/\/|\/)/, 'must start with https://, http:// or /');
const key = z.string().min(1);

const tiles = z.union([
  z.strictObject({ provider: z.literal('openstreetmap') }),
  z.strictObject({ provider: z.enum(['mapbox', 'here']), key, style: z.string().optional() }),
  z.strictObject({
    url: pathOrUrl,
    attribution: z.array(z.strictObject({ text: z.string().min(1), url: pathOrUrl.optional() })),
    maxZoom: z.int().min(1).max(24).optional(),
    tileSize: z.literal([256, 512]).optional(),
  }),
]);

const geocoder = z
  .strictObject({
    provider: z.enum(['google', 'openstreetmap', 'mapbox', 'mappy', 'opencage', 'here']),
    key: key.optional(),
    url: pathOrUrl.optional(),
    suggestUrl: pathOrUrl.optional(),
    near: z.strictObject({ lat: z.number().min(-90).max(90), lng: z.number().min(-180).max(180) }).optional(),
  })
  .refine(({ provider, url }) => provider !== 'openstreetmap' || url, {
    path: ['url'],
    message: "openstreetmap needs the url of a Nominatim server's search endpoint",
  })
  .refine(({ provider, key, url }) => provider === 'openstreetmap' || provider === 'mappy' || key || url, {
    path: ['key'],
    message: 'this provider needs a key, or the url of a proxy that adds one',
  });

export const placesKeys = {
  tiles: tiles.optional(),
  geocoder: geocoder.optional(),
};
