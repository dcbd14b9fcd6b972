export default { kind: 'service', name: 'glider' } satisfies Manifest;
