/** A part of the line in which a map or a search names the source of its data. */
export interface Credit {
  text: string;
  url?: string;
}

export const OSM_CREDIT = { text: '© OpenStreetMap contributors', url: 'https://www.openstreetmap.org/copyright' };
export const MAPBOX_CREDIT = { text: '© Mapbox', url: 'https://www.mapbox.com/about/maps' };
export const HERE_CREDIT = { text: '© HERE', url: 'https://legal.here.com/terms' };
