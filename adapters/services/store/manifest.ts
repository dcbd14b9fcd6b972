export default { kind: 'service', name: 'ecwid' } satisfies Manifest;
