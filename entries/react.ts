// The `porchlight/react` package export, which runs on the app's own React.
'use client';

export { type InViewOptions, useIdle, useInView, useMediaQuery } from '../adapters/react/public/browser';
export { useConsent, usePageEvent } from '../adapters/react/public/events';
export { PorchlightProvider, type PorchlightProviderProps } from '../adapters/react/public/provider';
export { type RequestState, type UseRequestOptions, useRequest } from '../adapters/react/public/request';
export { useRuntime } from '../adapters/react/public/sources';
export { useDevice, useEnvironment, usePage, useSite } from '../adapters/react/public/state';
export { Widget, type WidgetProps } from '../adapters/react/public/widget';
export { useScroll, useViewport } from '../adapters/react/public/window';
export type { GeocodeResult } from '../adapters/services/geocoders/types';
export {
  Accordion,
  AccordionItem,
  type AccordionItemProps,
  type AccordionProps,
} from '../widgets/content/accordion/component';
export { Calendar, type CalendarProps } from '../widgets/content/calendar/component';
export { Countdown, type CountdownProps } from '../widgets/content/countdown/component';
export {
  Tab,
  TabList,
  type TabListProps,
  TabPanel,
  type TabPanelProps,
  type TabProps,
  Tabs,
  type TabsProps,
} from '../widgets/content/sections/component';
export { ContactForm, type ContactFormProps, type ContactFormState } from '../widgets/forms/contact-form/component';
export { CollectionFilter, type CollectionFilterProps } from '../widgets/listings/collection-filter/component';
export {
  type CollectionQuery,
  type CollectionState,
  useCollection,
  useCollectionFilters,
} from '../widgets/listings/collections/hooks';
export { Slider, type SliderProps } from '../widgets/media/carousel/component';
export { Gallery, type GalleryImage, type GalleryProps } from '../widgets/media/photo-gallery/component';
export { SocialAlbums, type SocialAlbumsProps } from '../widgets/media/social-albums/component';
export { Video, type VideoProps } from '../widgets/media/video/component';
export { LoginBar, type LoginBarProps } from '../widgets/members/login-bar/component';
export { useMember } from '../widgets/members/session/hooks';
export { Signup, type SignupProps } from '../widgets/members/signup/component';
export { Reveal, type RevealProps } from '../widgets/motion/entrance/component';
export { BackToTop, type BackToTopProps } from '../widgets/navigation/back-to-top/component';
export { Drawer, type DrawerProps } from '../widgets/navigation/drawer/component';
export { StickyHeader, type StickyHeaderProps } from '../widgets/navigation/scrolled-header/component';
export { NotificationBar, type NotificationBarProps } from '../widgets/overlays/notification-bar/component';
export { Popup, type PopupProps } from '../widgets/overlays/popup/component';
export { AddressSearch, type AddressSearchProps } from '../widgets/places/address-search/component';
export { type ListedLocation, LocationList, type LocationListProps } from '../widgets/places/location-list/component';
export { type MapMarker, MapView, type MapViewProps } from '../widgets/places/map/component';
