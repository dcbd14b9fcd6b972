export default { kind: 'service', name: 'telemetry', isPublic: true } satisfies Manifest;
