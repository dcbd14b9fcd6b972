import type { Manifest } from '../../../core/types';

export default { kind: 'app', name: 'consent-prompts' } satisfies Manifest;
