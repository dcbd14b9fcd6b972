export default { kind: 'service', name: 'vitals' } satisfies Manifest;
