import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import type { Device, Log } from '../../../core/types';
import { readOptions } from '../../shared/loose-json';
import { columnsFor, LAYOUTS, type Layout } from './layouts';

export interface GallerySettings {
  layout: Layout;
  columns: number;
  /** Rows shown before "View more". */
  rows: number;
  textLayout: string;
  captionAlignment: string;
}

const ALL_ROWS = 100;

/** A device's own attribute wins, then the desktop's, then the one for all devices, then the old kind's. */
export function readSettings(root: HTMLElement, device: Device, count: number, log: Log): GallerySettings {
  const isMobile = device === 'mobile';
  const setting = (name: string) =>
    readAttribute(root, `data-${device}-${name}`) ??
    readAttribute(root, `data-desktop-${name}`) ??
    readAttribute(root, `data-${name}`);
  const holder = root.querySelector('.dmPhotoGalleryHolder') ?? root;
  const oldSetting = (name: string) => readAttribute(holder, `data-d1-${name}`);
  // On the new kind, this attribute holds defaults that nobody chose.
  const isOldKind = !root.matches('.newPhotoGallery:not([data-old-kind])');
  const options = isOldKind ? readOptions(root, 'galleryoptionsparams', log) : {};

  const named = setting('layout') ?? oldSetting('gallery-type') ?? 'square';
  const layout = LAYOUTS.find((known) => known === named) ?? 'square';
  if (layout !== named) log.warn(`there is no layout ${named}, so it is square`);

  const oldColumns = (isMobile && oldSetting('mobile-gallery-cols')) || oldSetting('gallery-cols');
  const columns = columnsFor(layout, toNumber(setting('columns') ?? oldColumns ?? options.thumbnailsPerRow), isMobile);
  const rows = toNumber(setting('rows-to-show') ?? options.rowsToShow) ?? ALL_ROWS;
  // As the builder does. A phone has no hover, and too little room to write over a picture unless the owner says so.
  const textLayout = isMobile ? readAttribute(root, 'data-mobile-text-layout') : setting('text-layout');
  return {
    layout,
    columns: root.dataset.autoAdjustColumns === 'true' ? Math.min(columns, count) : columns,
    rows: rows >= 1 && rows < ALL_ROWS ? rows : Infinity,
    textLayout: textLayout ?? 'bottom',
    captionAlignment: setting('caption-alignment') ?? 'center_center',
  };
}
