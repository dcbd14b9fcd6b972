import { mountIsland } from '../../../adapters/react/island';
import type { WidgetContext } from '../../../core/types';
import { readAlbums } from './albums';
import { SocialAlbums } from './social-albums';
import css from './social-albums.css?text';

export default function mount(root: HTMLElement, runtime: WidgetContext): void {
  const albums = readAlbums(root);
  if (!albums.length) {
    runtime.log.warn('the gallery has no albums');
    return;
  }
  const heading = root.querySelector('.socialgalleryheader')?.textContent?.trim();
  runtime.addStyle(css);
  mountIsland(root, <SocialAlbums findRoot={() => root} heading={heading} albums={albums} />, runtime);
}
