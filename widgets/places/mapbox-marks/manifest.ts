export default { kind: 'service', name: 'mapbox-marks' } satisfies Manifest;
