export default { kind: 'service', name: 'analytics' } satisfies Manifest;
