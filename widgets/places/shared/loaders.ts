export const loaders = {
  leaflet: () => import('../leaflet'),
  'mapbox-marks': () => import('../mapbox-marks'),
  geocoder: () => import('../../../adapters/services/geocoders'),
};
