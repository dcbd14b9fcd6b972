export default { kind: 'widget', name: 'nav-list', selector: '#dmNav', when: 'ready', order: 230 } satisfies Manifest;
