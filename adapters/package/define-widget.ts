import type { Mount, WidgetContext, WidgetEntry } from '../../core/types';
import { drawComponent } from './page-renderer';
import { onRuntime } from './runtime';

interface WidgetPlacement extends Pick<WidgetEntry, 'name' | 'selector' | 'controls' | 'fallbackCss'> {
  /** Default `visible`. */
  when?: WidgetEntry['when'];
}

export interface WidgetDefinition extends WidgetPlacement {
  mount: Mount;
}

export interface WidgetComponentProps {
  /** The match of the selector. What the server put in it is set aside until the widget ends or throws. */
  element: HTMLElement;
  context: WidgetContext;
}

export interface ComponentWidgetDefinition extends WidgetPlacement {
  /** The page's renderer draws it, so its imports of React must lead to `porchlight/renderer`. */
  component(props: WidgetComponentProps): unknown;
  mount?: never;
}

/**
 * Mounts a widget on every match of its selector, now and in content that comes later. Does nothing on a server.
 * A selector that is invalid or taken throws: here if the runtime is there, or else when it arrives.
 */
export function defineWidget(definition: WidgetDefinition | ComponentWidgetDefinition): void {
  const { when = 'visible' } = definition;
  const mount: Mount =
    definition.mount ?? ((element, context) => drawComponent(definition.component, { element, context }));
  onRuntime((runtime) => runtime.defineWidget({ ...definition, when, mount }));
}
