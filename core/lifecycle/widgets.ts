import { all } from '../helpers/dom';
import { childController } from '../helpers/scope';
import type { Log } from '../log';
import type { Scheduler } from '../scheduler';
import type { Mount, WidgetContext, WidgetEntry } from '../types';
import { ChunkError } from './chunks';
import type { Trigger, TriggerName } from './triggers';

/** `unavailable`: a chunk did not arrive, and is tried again later. `failed`: the widget threw. */
export type WidgetStatus = 'waiting' | 'loading' | 'mounted' | 'unavailable' | 'failed';

export interface WidgetInstance {
  readonly name: string;
  readonly element: HTMLElement;
  readonly status: WidgetStatus;
  /** Mounts now, whatever the trigger. Never rejects. */
  start(): Promise<void>;
}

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
  triggerFor(when: TriggerName): Trigger;
  loadMount(entry: WidgetEntry): Promise<Mount>;
  contextFor(name: string, signal: AbortSignal): WidgetContext;
  logFor(name: string): Log;
  addStyle(css: string): void;
}

export const FAILED_ATTRIBUTE = 'data-porchlight-failed';
const normalise = (selector: string) => selector.replace(/\s*([,>+~\s])\s*/g, '$1').trim();

export function createWidgets({
  scheduler,
  triggerFor,
  loadMount,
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
        const mount = await loadMount(entry);
        await scheduler.yield();
        if (life.signal.aborted) return;
        element.removeAttribute(FAILED_ATTRIBUTE);
        await mount(element, contextFor(entry.name, attempt.signal));
        instance.status = 'mounted';
      } catch (error) {
        if (life.signal.aborted) return;
        // Half a widget must not keep listening.
        attempt.abort();
        logFor(entry.name).error('could not start', error);
        instance.status = error instanceof ChunkError ? 'unavailable' : 'failed';
        if (error instanceof ChunkError) starting = undefined;
        element.setAttribute(FAILED_ATTRIBUTE, entry.name);
        if (entry.fallbackCss) addStyle(entry.fallbackCss);
      }
    }

    const instance = {
      name: entry.name,
      element,
      status: 'waiting' as WidgetStatus,
      start: () => (starting ??= run()),
    };
    triggerFor(entry.when)(element, instance.start, waiting.signal);
    return instance;
  }

  function find(entry: WidgetEntry, root: ParentNode): WidgetInstance[] {
    const known = instances.get(entry);
    if (!known) return [];
    const elements = all(entry.selector, root);
    if (root instanceof HTMLElement && root.matches(entry.selector)) elements.unshift(root);
    return elements.map((element) => {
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
      if (entries.some((other) => normalise(other.selector) === selector)) {
        throw new Error(`An element is already registered with a similar selector: ${entry.selector}`);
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
