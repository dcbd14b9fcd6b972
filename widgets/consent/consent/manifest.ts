export default { kind: 'service', name: 'consent', answers: ['consent'] } satisfies Manifest;
