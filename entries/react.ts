// The `porchlight/react` package export, which runs on the app's own React.
'use client';

export { type CollectionState, useCollection, useCollectionFilters } from '../adapters/react/public/collections';
export { NotificationBar, Popup, type PopupProps } from '../adapters/react/public/overlays';
export { useRuntime } from '../adapters/react/public/sources';
export {
  useConsent,
  useDevice,
  useEnvironment,
  useMember,
  usePage,
  usePageEvent,
  useScroll,
  useSite,
  useViewport,
} from '../adapters/react/public/state';
export {
  AddressSearch,
  Calendar,
  CollectionFilter,
  Countdown,
  LocationList,
  LoginBar,
  Signup,
  SocialAlbums,
  Widget,
} from '../adapters/react/public/widgets';
