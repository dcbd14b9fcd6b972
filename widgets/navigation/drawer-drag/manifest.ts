export default { kind: 'service', name: 'drawer-drag' } satisfies Manifest;
