import { toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import type { WidgetContext } from '../../../core/types';
import { NOTHING_TO_DRAW } from '../shared/place';
import { type DrawMapOptions, toContent } from './options';

/**
 * Leaves an inline map in the container. That makes each map a widget of its own, which loads when it is
 * seen and ends with its page or popup, however often this app is opened or closed meanwhile.
 */
async function drawMap(request: DrawMapOptions | undefined, runtime: WidgetContext): Promise<void> {
  const content = toContent(request ?? {}, runtime.log.warn);
  if (!request || !content) return runtime.log.error(NOTHING_TO_DRAW);
  await runtime.ready;
  const container =
    typeof request.container === 'string' ? document.querySelector(request.container) : request.container;
  if (!(container instanceof Element))
    return runtime.log.error(`no element matches the container ${request.container}`);

  const map = create('div', {
    'data-drawn-map': JSON.stringify(content),
    'data-height': toNumber(request.options?.height),
  });
  Object.assign(map.style, { width: '100%', height: '100%' });
  for (const child of [...container.children]) runtime.unmount(child);
  container.replaceChildren(map);
  await runtime.mount(map);
}

export default async function open(options: DrawMapOptions | undefined, runtime: WidgetContext): Promise<void> {
  if (options) await drawMap(options, runtime);
}

export const startService = (runtime: WidgetContext) => ({
  drawMap: (request: DrawMapOptions) => drawMap(request, runtime),
});
