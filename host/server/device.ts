import type { HonoRequest } from 'hono';
import { deviceOfAgent } from '../../adapters/platform/user-agents';
import type { Device } from '../../core/types';
import { isDevice } from '../site/export-layout';

export const DEVICE_HEADERS = 'User-Agent, Sec-CH-UA-Mobile';

export function deviceOf(request: HonoRequest): Device {
  const asked = request.query('dm_device');
  if (isDevice(asked)) return asked;
  const agent = request.header('user-agent') ?? '';
  if (request.header('sec-ch-ua-mobile') === '?1') return 'mobile';
  return deviceOfAgent(agent);
}
