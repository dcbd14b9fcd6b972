export default { kind: 'widget', name: 'page', selector: 'body', when: 'ready', order: 100 } satisfies Manifest;
