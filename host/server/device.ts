import type { HonoRequest } from 'hono';
import type { Device } from '../../core/types';
import { isDevice } from '../site/export-layout';

export const DEVICE_HEADERS = 'User-Agent, Sec-CH-UA-Mobile';

export function deviceOf(request: HonoRequest): Device {
  const asked = request.query('dm_device');
  if (isDevice(asked)) return asked;
  const agent = request.header('user-agent') ?? '';
  if (/iPad|Tablet|Silk/.test(agent)) return 'tablet';
  if (request.header('sec-ch-ua-mobile') === '?1' || /Mobi|iPhone|iPod|Opera Mini/.test(agent)) return 'mobile';
  // Android tablets differ from phones only by leaving out "Mobile".
  return agent.includes('Android') ? 'tablet' : 'desktop';
}
