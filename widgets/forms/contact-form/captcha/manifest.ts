export default { kind: 'service', name: 'captcha' } satisfies Manifest;
