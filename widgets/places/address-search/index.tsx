import { mountIsland } from '../../../adapters/react/island';
import type { GeocodeResult } from '../../../adapters/services/geocoders/types';
import { readAttribute } from '../../../core/helpers/attributes';
import type { WidgetContext } from '../../../core/types';
import { AddressSearch } from './address-search';

export default async function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { geocoder } = await runtime.load('geocoder');
  if (!geocoder) throw new Error('address search needs the "geocoder" setting');
  const label = readAttribute(element, 'data-address-search') ?? runtime.text('address.label', 'Address');
  const announce = (detail: GeocodeResult) =>
    element.dispatchEvent(new CustomEvent('porchlight:address', { detail, bubbles: true }));
  mountIsland(element, <AddressSearch geocoder={geocoder} label={label} onChoose={announce} />, runtime);
}
