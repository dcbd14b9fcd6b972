// The pictures that a page names: what each is, and lighter copies of it.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { resolveLocalUrl } from '../../../site/urls';
import type { Draft } from '../draft';
import { CODEC_VERSION, type Encoding, encode, type Facts, inspect, type Size } from './codec';

export interface Picture extends Size {
  /**
   * A copy that is at least so wide, or as wide as the picture. Nothing if it would not be lighter. Its URL starts
   * from the site's root.
   */
  lighter(width?: number, format?: Encoding['format']): Promise<Copy | undefined>;
}

export interface Copy {
  url: string;
  width: number;
}

/** Resolves with nothing for a drawing, and for a file whose size cannot be told. */
export type Catalog = (url: string) => Promise<Picture | undefined>;

const LARGEST_BYTES = 50_000_000;
/** Below this, AVIF's own headers outweigh what it saves. */
const SMALLEST_BYTES = 1500;
/** A copy has to earn the loss in its encoding. */
const LARGEST_SHARE = 0.9;
/** Few, so that pages which show a picture at about the same size share one file. */
const WIDTHS = [64, 96, 128, 192, 256, 360, 480, 640, 860, 1080, 1440, 1920, 2560];

/** Of the widths just above `least`, the one whose height in whole pixels keeps the shape best, so that no box moves. */
function truestWidth({ width, height }: Size, least: number): number {
  const errorAt = (each: number) => Math.abs(Math.round((each * height) / width) - (each * height) / width);
  const candidates = Array.from({ length: Math.ceil(least / 12) }, (_, step) => least + step);
  return candidates.reduce((best, each) => (errorAt(each) < errorAt(best) ? each : best));
}

function widthOfCopy(size: Size, wanted: number): number {
  const step = WIDTHS.find((each) => each >= wanted) ?? wanted;
  // Scaling by a little blurs more than it saves.
  return step * 1.2 < size.width ? truestWidth(size, step) : size.width;
}

export function openCatalog(draft: Draft): Catalog {
  const pictures = new Map<string, ReturnType<Catalog>>();

  async function open(url: string): ReturnType<Catalog> {
    const local = resolveLocalUrl(url, draft.path);
    const leave = (reason: string) => void draft.skip({ step: 'pictures', subject: local?.path ?? url, reason });
    if (!local) return /^(https?:)?\/\//i.test(url) ? leave('it is on another host') : undefined;
    if (/\.svgz?$/i.test(local.path)) return undefined;
    const file = await draft.findLocal(url);
    if (!file) return leave('the file is missing');
    if (!file.size) return leave('the file is empty');
    if (file.size > LARGEST_BYTES) return leave('it is over 50 MB');

    const ending = path.extname(file.path).toLowerCase();
    const key = ['picture', CODEC_VERSION, file.hash];
    const { size, obstacle } = await draft.cache.remember<Facts>([...key, ending], async () =>
      inspect(await readFile(file.location), ending),
    );
    if (obstacle) leave(obstacle);
    if (!size) return undefined;

    return {
      ...size,
      async lighter(wanted = size.width, format = 'avif') {
        if (obstacle || file.size < SMALLEST_BYTES) return undefined;
        const encoding = { width: widthOfCopy(size, wanted), format };
        const made = await draft.cache.remember<{ name?: string; bytes?: number; failure?: string }>(
          [...key, encoding],
          (save) =>
            encode(file.location, encoding).then(
              async (bytes) =>
                bytes && bytes.length < file.size * LARGEST_SHARE
                  ? { name: await save(bytes, format, file.path), bytes: bytes.length }
                  : {},
              () => ({ failure: 'it is damaged or cut short' }),
            ),
        );
        if (made.failure) leave(made.failure);
        if (made.bytes) draft.savings.note('pictures', file.path, file.size, made.bytes);
        return made.name ? { url: draft.publish(made.name), width: encoding.width } : undefined;
      },
    };
  }

  return (url) => pictures.get(url) ?? (pictures.set(url, open(url)).get(url) as ReturnType<Catalog>);
}
