export default { kind: 'service', name: 'cookie-notice', answers: ['showCookieNotification'] } satisfies Manifest;
