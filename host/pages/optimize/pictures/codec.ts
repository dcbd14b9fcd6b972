// Reads and writes pictures.
import sharp, { type Metadata, type Sharp } from 'sharp';

export interface Size {
  width: number;
  height: number;
}

export interface Facts {
  /** As a browser shows it. Absent if that cannot be told. */
  size?: Size;
  /** Why no copy of it may be made. */
  obstacle?: string;
}

export interface Encoding {
  width: number;
  /** JPEG is for places with nothing to fall back on. */
  format: 'avif' | 'jpeg';
}

// A picture is read once for each size, so libvips would only hold memory.
sharp.cache(false);

/** Decoding takes up to 8 bytes for each. */
const MOST_PIXELS = 50_000_000;
/** Higher efforts save 3 to 5% and take 3 to 12 times as long. */
const AVIF_EFFORT = 1;
const QUALITY = { photograph: 50, small: 58, busy: 40, jpeg: 75 };
/** Such pictures are mostly logos, whose edges show loss first, and they weigh little at any quality. */
const SMALL_WIDTH = 400;
/** Leaves, gravel and crowds cost the most bytes, and hide loss best. */
const BUSY_BITS_A_PIXEL = 0.7;
const ENDINGS: Partial<Record<string, RegExp>> = {
  jpeg: /jpe?g|jfif/,
  png: /png/,
  webp: /webp/,
  gif: /gif/,
  heif: /avif/,
};

/** Changes whenever a copy would come out differently. */
export const CODEC_VERSION = [sharp.versions.sharp, AVIF_EFFORT, QUALITY, SMALL_WIDTH, BUSY_BITS_A_PIXEL];

function obstacleIn({ format, width, height, pages = 1 }: Metadata, bytes: Buffer, ending: string) {
  if (width * height > MOST_PIXELS) return 'it has over 50 megapixels';
  if (ending && !ENDINGS[format]?.test(ending)) return `it is a ${format.toUpperCase()} file, named ${ending}`;
  // libvips reads only the first frame of an animated PNG or AVIF, and says nothing of the rest.
  const marker = format === 'png' ? bytes.subarray(0, bytes.indexOf('IDAT')).includes('acTL') : false;
  return pages > 1 || marker || bytes.subarray(0, 32).includes('avis') ? 'it is animated' : undefined;
}

export async function inspect(bytes: Buffer, ending: string): Promise<Facts> {
  const metadata = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (!metadata || !ENDINGS[metadata.format]) return { obstacle: 'it is not a picture that every browser reads' };
  if ((metadata.orientation ?? 1) > 1 && metadata.format !== 'jpeg')
    return { obstacle: 'it asks to be turned, which only some browsers do outside a JPEG' };
  return { size: metadata.autoOrient, obstacle: obstacleIn(metadata, bytes, ending) };
}

async function encodeAvif(picture: Sharp, width: number): Promise<Buffer> {
  const at = (quality: number) =>
    picture.clone().avif({ quality, effort: AVIF_EFFORT }).toBuffer({ resolveWithObject: true });
  if (width <= SMALL_WIDTH) return (await at(QUALITY.small)).data;
  const { data, info } = await at(QUALITY.photograph);
  const isBusy = (info.size * 8) / (info.width * info.height) > BUSY_BITS_A_PIXEL;
  return isBusy ? (await at(QUALITY.busy)).data : data;
}

/** Upright, in sRGB and without metadata. Nothing if the format cannot hold its transparency. */
export async function encode(file: string, { width, format }: Encoding): Promise<Buffer | undefined> {
  const picture = sharp(file, { autoOrient: true, failOn: 'error', limitInputPixels: MOST_PIXELS });
  picture.resize({ width, fastShrinkOnLoad: false });
  if (format === 'avif') return encodeAvif(picture, width);
  const { hasAlpha } = await picture.metadata();
  return hasAlpha ? undefined : picture.jpeg({ quality: QUALITY.jpeg, mozjpeg: true }).toBuffer();
}
