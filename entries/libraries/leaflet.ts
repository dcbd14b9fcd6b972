export * from '../../widgets/places/leaflet/draw-map';

declare module '../../core/types' {
  interface Libraries {
    leaflet: typeof import('../../widgets/places/leaflet/draw-map');
  }
}
