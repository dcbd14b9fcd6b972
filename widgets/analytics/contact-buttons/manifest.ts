export default { kind: 'service', name: 'contact-buttons' } satisfies Manifest;
