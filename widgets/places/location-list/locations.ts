import { webUrl } from '../../../core/helpers/urls';
import { type Caption, type Place, toPosition, toText } from '../shared/place';

/** One entry of the list. Without valid coordinates it is still listed, but has no marker and is never the nearest. */
export interface Location extends Caption {
  id: string;
  place?: Place;
  phone?: { number: string; label: string };
  link?: string;
}

// Flags come as booleans or as strings, and one that is missing hides nothing.
const isOn = (flag: unknown) => `${flag}` !== 'false';

function toLocation(entry: Record<string, unknown>, index: number): Location {
  // The builder's data is known only from its field names: `displayTitle` may be a flag or the text to show.
  const shown = (display: unknown, value: unknown) =>
    isOn(display) ? (`${display}` !== 'true' && toText(display)) || toText(value) : undefined;
  const caption = {
    title: shown(entry.displayTitle, entry.title),
    address: toText(entry.formattedAddress),
    description: isOn(entry.showDescription) ? toText(entry.description) : undefined,
  };
  const position = toPosition(entry.latitude, entry.longitude);
  const number = isOn(entry.showPhone) && toText(entry.phone);
  const label = [toText(entry.clickToCallText), shown(entry.displayPhoneNumber, number)].filter(Boolean).join(' ');
  return {
    ...caption,
    id: toText(entry.uniqueId) ?? `${index}`,
    place: position && { ...position, ...caption },
    phone: number ? { number: number.replace(/[^\d+*,;]/g, ''), label: label || number } : undefined,
    link: isOn(entry.displayLink) ? webUrl(entry.url) : undefined,
  };
}

export function toLocations(entries: unknown): Location[] {
  if (!Array.isArray(entries)) throw new Error('data-editor holds no list of locations');
  return entries.filter((entry) => entry && typeof entry === 'object').map(toLocation);
}
