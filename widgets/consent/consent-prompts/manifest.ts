export default { kind: 'app', name: 'consent-prompts' } satisfies Manifest;
