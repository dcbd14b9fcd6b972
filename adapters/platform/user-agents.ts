import type { Device } from '../../core/types';

/** The first that matches a `User-Agent` wins, and otherwise it is a desktop. Android tablets leave out "Mobile". */
export const USER_AGENTS: [pattern: RegExp, device: Device][] = [
  [/iPad|Tablet|Silk/, 'tablet'],
  [/Mobi|iPhone|iPod|Opera Mini/, 'mobile'],
  [/Android/, 'tablet'],
];

export const deviceOfAgent = (agent: string): Device =>
  USER_AGENTS.find(([pattern]) => pattern.test(agent))?.[1] ?? 'desktop';
