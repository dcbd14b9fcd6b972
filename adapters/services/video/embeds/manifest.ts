export default { kind: 'service', name: 'video-embeds' } satisfies Manifest;
