// Compiled against the published types, never run. Each marked line must fail to compile.
import { defineWidget } from 'porchlight';
import { cachedRequest, scroll } from 'porchlight/core';
import {
  ContactForm,
  Drawer,
  type DrawerProps,
  Gallery,
  MapView,
  Popup,
  Slider,
  Tabs,
  useRequest,
  Video,
} from 'porchlight/react';
import { createRef } from 'react';

export const menu: DrawerProps = { label: 'Menu', side: 'end', onOpenChange: (open) => !open, 'aria-describedby': 'a' };

export const right = [
  <Video key="a" src="/a.mp4" ref={createRef<HTMLVideoElement>()} onError={(error) => error.message} />,
  <ContactForm key="b" onSent={(data) => data.get('name')} />,
  <Popup key="c" open onClose={() => {}} height="auto" width="500" />,
];

// @ts-expect-error
<Drawer />;
// @ts-expect-error
<Drawer label="Menu" side="left" />;
// @ts-expect-error
<Gallery images={[{ src: '/a.jpg', width: 1, height: 1 }]} />;
// @ts-expect-error
<Slider label="Offers" index="2" />;
// @ts-expect-error
<MapView zoom={3} />;
// @ts-expect-error
<MapView center={{ lat: '1', lng: 2 }} />;
// @ts-expect-error
<Video src="/a.mp4" ref={createRef<HTMLDivElement>()} />;
// @ts-expect-error
<Tabs />;
// @ts-expect-error
<Tabs value="a" defaultValue="a" />;
// @ts-expect-error
<ContactForm method="get" />;
// @ts-expect-error
scroll.value = 3;

(await cachedRequest<{ price: number }>('/mug')).price.toFixed();

export function usePrice() {
  const { status, data } = useRequest<{ price: number }>('/mug');
  // @ts-expect-error
  data.price;
  return status === 'ready' && data.price;
}

defineWidget({ name: 'a', selector: 'a', component: ({ element }) => <b>{element.id}</b> });
// @ts-expect-error
defineWidget({ name: 'a', selector: 'a' });
// @ts-expect-error
defineWidget({ name: 'a', selector: 'a', component: () => null, mount() {} });
