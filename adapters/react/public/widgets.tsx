// Each component writes the markup that its widget expects, and has the page's runtime mount it.
import { type ComponentPropsWithoutRef, type ReactNode, useEffect, useRef } from 'react';
import { create } from '../../../core/helpers/create';
import type { CalendarView } from '../../platform/calendar';
import type { Direction } from '../../platform/collections';
import type { GeocodeResult } from '../../services/geocoders/types';
import { useLatest, useRuntime } from './sources';

type BoxProps = Omit<ComponentPropsWithoutRef<'div'>, 'children' | 'dangerouslySetInnerHTML'>;

interface WidgetProps extends BoxProps {
  /** HTML that you wrote. Never pass a visitor's or an API's text. */
  markup: string;
}

/**
 * Any widget, from its markup. That is written after hydration and below React's own node: the runtime
 * would otherwise find it in the server's HTML, and change it under React.
 */
export function Widget({ markup, ...box }: WidgetProps): ReactNode {
  const runtime = useRuntime();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const host = ref.current;
    if (!runtime || !host) return;
    host.innerHTML = markup;
    runtime.mount(host);
    return () => {
      runtime.unmount(host);
      host.replaceChildren();
    };
  }, [runtime, markup]);
  return <div {...box} ref={ref} />;
}

/** The browser's serialiser does the escaping, so the markup is made only once there is a runtime. */
function Built({ build, ...box }: BoxProps & { build(): HTMLElement }) {
  return <Widget {...box} markup={useRuntime() ? build().outerHTML : ''} />;
}

interface CountdownProps extends BoxProps {
  /** `YYYY-MM-DD`. */
  date: string;
  /** `HH:mm`. Default midnight. */
  time?: string;
  /** Such as `Europe/London`. Default UTC. */
  timeZone?: string;
  labels?: Partial<Record<(typeof UNITS)[number], string>>;
}

const UNITS = ['days', 'hours', 'minutes', 'seconds'] as const;

export function Countdown({ date, time, timeZone, labels, ...box }: CountdownProps): ReactNode {
  const tile = (unit: (typeof UNITS)[number]) =>
    create('div', {}, create('span', { class: `number ${unit}` }), ` ${labels?.[unit] ?? unit}`);
  const attributes = { class: 'dmCountdown', 'data-date': date, 'data-time': time, 'data-time-zone': timeZone };
  const tiles = () => create('div', { class: 'container' }, ...UNITS.map(tile));
  const build = () => create('div', attributes, create('div', { class: 'countdown-clock' }, tiles()));
  return <Built {...box} build={build} />;
}

interface CollectionFilterProps extends BoxProps {
  collection: string;
  filters?: { fieldId: string; label?: string; filterType?: 'ONE_OF' | 'BTWN'; values?: (string | number)[] }[];
  sort?: { sortBy: string; sortDirection?: Direction; label?: string }[];
  search?: boolean;
}

export function CollectionFilter({ collection, filters, sort, search, ...box }: CollectionFilterProps): ReactNode {
  const attributes = {
    dmle_extension: 'ssrfiltersort',
    'data-collection': collection,
    'data-filter-sort': JSON.stringify({ filters, sort, search }),
  };
  return <Built {...box} build={() => create('div', attributes)} />;
}

interface LocationListProps extends BoxProps {
  locations: ({ latitude: number; longitude: number } & Partial<
    Record<'title' | 'formattedAddress' | 'description' | 'phone' | 'url', string>
  >)[];
}

const toBase64 = (text: string) =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));

export function LocationList({ locations, ...box }: LocationListProps): ReactNode {
  const build = () => create('div', { class: 'dmGeoLocation', 'data-editor': toBase64(JSON.stringify({ locations })) });
  return <Built {...box} build={build} />;
}

interface AddressSearchProps extends BoxProps {
  label?: string;
  onChoose(result: GeocodeResult): void;
}

export function AddressSearch({ label = '', onChoose, ...box }: AddressSearchProps): ReactNode {
  const latest = useLatest(onChoose);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const life = new AbortController();
    const report = (event: Event) => latest.current((event as CustomEvent<GeocodeResult>).detail);
    ref.current?.addEventListener('porchlight:address', report, { signal: life.signal });
    return () => life.abort();
  }, [latest]);
  return (
    <div {...box} ref={ref}>
      <Built build={() => create('div', { 'data-address-search': label })} />
    </div>
  );
}

interface CalendarProps extends BoxProps {
  /** The name of its file or feed on the host. */
  calendar: string;
  view?: CalendarView;
  /** A day's English name. Default Sunday. */
  weekStart?: string;
  timeFormat?: '12' | '24';
}

export function Calendar({ calendar, view, weekStart, timeFormat, ...box }: CalendarProps): ReactNode {
  const attributes = {
    class: 'dm-google-calendar',
    'data-public-calendar-id': toBase64(calendar),
    'data-calendar-view': view,
    'data-week-start-on': weekStart,
    'data-time-format': timeFormat,
  };
  return <Built {...box} build={() => create('div', attributes)} />;
}

interface SignupProps extends BoxProps {
  /** The form that shows first. Default `signup`. */
  start?: 'signup' | 'login';
}

export function Signup({ start = 'signup', ...box }: SignupProps): ReactNode {
  const build = () => create('div', { class: 'dmSignup' }, create('div', { class: `${start}-state` }));
  return <Built {...box} build={build} />;
}

interface LoginBarProps extends BoxProps {
  /** Default `/signin`. */
  logInUrl?: string;
  accountUrl?: string;
}

export function LoginBar({ logInUrl, accountUrl, ...box }: LoginBarProps): ReactNode {
  const link = (name: string, href?: string) => create('a', { class: name, href, hidden: '' });
  const build = () =>
    create('div', { class: 'dmLoginBar' }, link('login-button-state', logInUrl), link('my-account-link', accountUrl));
  return <Built {...box} build={build} />;
}

interface SocialAlbumsProps extends BoxProps {
  /** `id` names the album on the server, and `cover` is a picture's address. */
  albums: { id: string; name: string; cover: string }[];
}

export function SocialAlbums({ albums, ...box }: SocialAlbumsProps): ReactNode {
  const links = () =>
    albums.map(({ id, name, cover }) => create('a', {}, create('img', { id, alt: name, src: cover })));
  return <Built {...box} build={() => create('div', { class: 'dmFacebookGallery' }, ...links())} />;
}
