export default { kind: 'service', name: 'photoswipe' } satisfies Manifest;
