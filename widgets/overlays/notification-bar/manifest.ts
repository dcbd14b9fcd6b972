export default { kind: 'app', name: 'notification-bar', isPublic: true } satisfies Manifest;
