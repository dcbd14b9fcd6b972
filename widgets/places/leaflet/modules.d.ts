// Leaflet's source modules have the same names as its bundle, which is all that its types describe.
declare module 'leaflet/src/*' {
  export * from 'leaflet';
}
