import { forwardRef } from 'react';
import { type Failing, useScopedEffect } from '../../../adapters/react/public/behaviour';
import { type PropsOn, useSharedRef } from '../../../adapters/react/public/parts';
import { useSiteContext } from '../../../adapters/react/public/site';
import { WidgetBox } from '../../../adapters/react/public/widget-box';
import { loaders } from '../lightbox/loaders';
import { SocialAlbums as Albums } from './social-albums';
import css from './social-albums.css?text';

interface OwnProps extends Failing {
  /** `id` names the album on the server, and `cover` is a picture's address. */
  albums: { id: string; name: string; cover: string }[];
  children?: never;
}

export type SocialAlbumsProps = PropsOn<'div', OwnProps>;

/** Albums of the host's, each of which opens to its photos. */
export const SocialAlbums = /* @__PURE__ */ forwardRef<HTMLDivElement, SocialAlbumsProps>(function SocialAlbums(
  { albums, onError, ...rest },
  ref,
) {
  const context = useSiteContext({ name: 'SocialAlbums', loaders, onError });
  const [own, attach] = useSharedRef(ref);
  useScopedEffect(() => void (albums.length || context.log.warn('it has no albums')), [!albums.length]);
  return (
    <WidgetBox {...rest} ref={attach} context={context} widgetClass="dmFacebookGallery" css={css}>
      <Albums albums={albums} findRoot={() => own.current?.firstElementChild as HTMLElement} />
    </WidgetBox>
  );
});
