export default { kind: 'service', name: 'geocoder', isPublic: true } satisfies Manifest;
