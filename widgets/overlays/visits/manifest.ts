export default { kind: 'service', name: 'visits', answers: ['setSmartSiteCookiesInternal'] } satisfies Manifest;
