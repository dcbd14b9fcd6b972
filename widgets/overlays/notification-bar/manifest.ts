export default { kind: 'app', name: 'notification-bar', needs: ['signals'], isPublic: true } satisfies Manifest;
