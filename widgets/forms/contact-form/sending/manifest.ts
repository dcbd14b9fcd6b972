export default { kind: 'service', name: 'form-sending' } satisfies Manifest;
