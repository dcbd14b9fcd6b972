import type { HonoRequest } from 'hono';
import type { Device } from '../../core/types';
import { isDevice } from '../site/export-layout';
import { USER_AGENTS } from '../site/user-agents';

export const DEVICE_HEADERS = 'User-Agent, Sec-CH-UA-Mobile';

export function deviceOf(request: HonoRequest): Device {
  const asked = request.query('dm_device');
  if (isDevice(asked)) return asked;
  const agent = request.header('user-agent') ?? '';
  if (request.header('sec-ch-ua-mobile') === '?1') return 'mobile';
  return USER_AGENTS.find(([pattern]) => pattern.test(agent))?.[1] ?? 'desktop';
}
