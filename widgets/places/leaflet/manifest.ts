export default { kind: 'service', name: 'leaflet' } satisfies Manifest;
