// Many feeds name a time zone without describing it, and the parser knows none by name.
import ICAL from 'ical.js';
import { findIana, type WindowsZoneName } from 'windows-iana';
import { faceOf, offsetAt, type WallClock, wallClockIn } from './wall-clock';

const fromWindows = (name: string) => findIana(name as WindowsZoneName, '001')[0];

/** Outlook may write a zone's label: "(UTC+01:00) Amsterdam, Berlin" or "(UTC-05:00) Eastern Time (US & Canada)". */
function fromLabel(label: string): string | undefined {
  const places = /^\((?:UTC|GMT)[^)]*\) (.+)/.exec(label)?.[1];
  if (!places) return undefined;
  const region = /^(\w+) Time \((US & )?Canada\)/.exec(places)?.[1];
  if (region) return fromWindows(`${region} Standard Time`);
  const cities = places.split(', ').map((city) => `/${city.replaceAll(' ', '_')}`);
  return Intl.supportedValuesOf('timeZone').find((zone) => cities.some((city) => zone.endsWith(city)));
}

/** Thunderbird and libical put a prefix of their own before the usual name. */
const withoutPrefix = (name: string) => /^\/(?:[^/]+\.[^/]+\/)?(?:Tzfile\/|[\d_]+\/)?(.+)/.exec(name)?.[1];

function clockNamed(tzid: string): WallClock {
  try {
    return wallClockIn(fromWindows(tzid) ?? fromLabel(tzid) ?? withoutPrefix(tzid) ?? tzid);
  } catch {
    throw new Error(`it uses the time zone "${tzid}" without describing it`);
  }
}

export function supplyZones(root: ICAL.Component): void {
  const described = root.getTimeZoneByID.bind(root);
  const zones = new Map<string, ICAL.Timezone>();
  function fromName(tzid: string) {
    const clock = clockNamed(tzid);
    const utcOffset = (time: ICAL.Time) => offsetAt(faceOf(time), clock) / 1000;
    const zone = Object.assign(new ICAL.Timezone({ tzid }), { utcOffset });
    zones.set(tzid, zone);
    return zone;
  }
  root.getTimeZoneByID = (tzid) => zones.get(tzid) ?? described(tzid) ?? fromName(tzid);
}
