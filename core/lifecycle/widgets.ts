import { all } from '../helpers/dom';
import { COMPONENT_MARK } from '../helpers/own-markup';
import { childController } from '../helpers/scope';
import type { Log } from '../log';
import type { Scheduler } from '../scheduler';
import type { Mount, WidgetContext, WidgetEntry, WidgetInstance } from '../types';
import { ChunkError } from './chunks';
import type { Trigger } from './triggers';

export interface Widgets {
  entries: WidgetEntry[];
  define(entry: WidgetEntry): void;
  /** The instances of one widget at or below `root`, made on first sight. */
  find(entry: WidgetEntry, root: ParentNode): WidgetInstance[];
  list(): WidgetInstance[];
  mount(root?: ParentNode): Promise<void>;
  unmount(root: Node): void;
}

interface Dependencies {
  scheduler: Scheduler;
  triggerFor(entry: WidgetEntry): Trigger;
  importMount(entry: WidgetEntry): Promise<Mount>;
  contextFor(name: string, signal: AbortSignal): WidgetContext;
  logFor(name: string): Log;
  addStyle(css: string): void;
}

const FAILED = 'data-porchlight-failed';
const normalise = (selector: string) => selector.replace(/\s*([,>+~\s])\s*/g, '$1').trim();

/** An element may have several widgets, so the attribute is a list of names. */
function markFailure(element: Element, name: string, hasFailed: boolean) {
  const names =
    element
      .getAttribute(FAILED)
      ?.split(' ')
      .filter((other) => other !== name) ?? [];
  if (hasFailed) names.push(name);
  if (names.length) element.setAttribute(FAILED, names.join(' '));
  else element.removeAttribute(FAILED);
}

export function createWidgets({
  scheduler,
  triggerFor,
  importMount,
  contextFor,
  logFor,
  addStyle,
}: Dependencies): Widgets {
  const entries: WidgetEntry[] = [];
  const instances = new Map<WidgetEntry, Map<Element, [WidgetInstance, AbortController]>>();

  function createInstance(entry: WidgetEntry, element: HTMLElement, life: AbortController): WidgetInstance {
    const waiting = childController(life.signal);
    let starting: Promise<void> | undefined;

    async function run() {
      const attempt = childController(life.signal);
      waiting.abort();
      instance.status = 'loading';
      try {
        const mount = await importMount(entry);
        await scheduler.yield();
        if (life.signal.aborted) return;
        markFailure(element, entry.name, false);
        await mount(element, contextFor(entry.name, attempt.signal));
        instance.status = 'mounted';
      } catch (error) {
        if (life.signal.aborted) return;
        // Half a widget must not keep listening.
        attempt.abort();
        logFor(entry.name).error('could not start', error);
        instance.status = error instanceof ChunkError ? 'unavailable' : 'failed';
        if (error instanceof ChunkError) starting = undefined;
        markFailure(element, entry.name, true);
        if (entry.fallbackCss) addStyle(entry.fallbackCss);
      }
    }

    const instance = {
      name: entry.name,
      element,
      status: 'waiting' as WidgetInstance['status'],
      start: () => (starting ??= run()),
    };
    triggerFor(entry)(element, instance.start, waiting.signal);
    return instance;
  }

  function find(entry: WidgetEntry, root: ParentNode): WidgetInstance[] {
    const known = instances.get(entry);
    if (!known) return [];
    const elements = all(entry.selector, root);
    if (root instanceof HTMLElement && root.matches(entry.selector)) elements.unshift(root);
    return elements
      .filter((element) => !element.hasAttribute(COMPONENT_MARK))
      .map((element) => {
        let record = known.get(element);
        if (!record) {
          const life = new AbortController();
          record = [createInstance(entry, element, life), life];
          known.set(element, record);
        }
        return record[0];
      });
  }

  return {
    entries,
    find,
    define(entry) {
      const selector = normalise(entry.selector);
      const other = entries.find((defined) => normalise(defined.selector) === selector);
      if (other) {
        throw new Error(
          `An element is already registered with a similar selector: ${entry.selector}. Add ${other.name} to disabledWidgets`,
        );
      }
      entries.push(entry);
      instances.set(entry, new Map());
    },
    list: () => [...instances.values()].flatMap((known) => [...known.values()].map(([instance]) => instance)),
    async mount(root = document) {
      const found = entries.flatMap((entry) => find(entry, root));
      await Promise.all(found.map((instance) => instance.status === 'waiting' || instance.start()));
    },
    unmount(root) {
      for (const known of instances.values()) {
        for (const [element, [, life]] of known) {
          // Elements that a page's script has removed are let go as well.
          if (element.isConnected && !root.contains(element)) continue;
          known.delete(element);
          life.abort();
        }
      }
    },
  };
}
