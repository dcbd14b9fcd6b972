// Pictures of our own. Noise makes them as heavy as photographs.
import sharp from 'sharp';

export const photo = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } }).composite([
    {
      input: { create: { width, height, channels: 3, background, noise: { type: 'gaussian', mean: 128, sigma: 4 } } },
      blend: 'overlay',
    },
  ]);

export const jpeg = (width, height, background) => photo(width, height, background).jpeg({ quality: 95 }).toBuffer();
