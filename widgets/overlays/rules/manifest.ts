export default { kind: 'service', name: 'rules', answers: ['popup', 'message'] } satisfies Manifest;
