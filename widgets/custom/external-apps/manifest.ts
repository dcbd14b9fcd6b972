export default { kind: 'service', name: 'external-apps' } satisfies Manifest;
