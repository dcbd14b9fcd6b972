export default { kind: 'service', name: 'static-copy' } satisfies Manifest;
