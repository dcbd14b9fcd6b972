export default { kind: 'service', name: 'hls' } satisfies Manifest;
