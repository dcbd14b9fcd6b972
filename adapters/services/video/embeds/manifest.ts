import type { Manifest } from '../../../../core/types';

export default { kind: 'service', name: 'video-embeds' } satisfies Manifest;
