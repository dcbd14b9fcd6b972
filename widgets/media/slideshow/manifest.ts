export default { kind: 'service', name: 'slideshow' } satisfies Manifest;
