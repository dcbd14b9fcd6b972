import type { Runtime } from '../../core/types';

type PageListener = (event: { type: string }, data: { value: unknown }) => void;

/** `$.DM.events`: the runtime's events under jQuery's calling convention, `name.namespace` and chaining included. */
function createPageEvents({ events }: Runtime) {
  let bindings: [name: string, listener: PageListener, stop: () => void][] = [];
  const typeOf = (name: string) => name.split('.')[0] as string;

  const pageEvents = {
    on(name: string, listener: PageListener) {
      bindings.push([name, listener, events.on(typeOf(name), (value, type) => listener({ type }, { value }))]);
      return pageEvents;
    },
    off(name: string, listener?: PageListener) {
      bindings = bindings.filter(([boundName, bound, stop]) => {
        const isMatch = [boundName, typeOf(boundName)].includes(name) && (!listener || listener === bound);
        if (isMatch) stop();
        return !isMatch;
      });
      return pageEvents;
    },
    trigger(name: string, data?: { value?: unknown }) {
      events.emit(typeOf(name), data?.value);
      return pageEvents;
    },
  };
  return pageEvents;
}

/** What pages expect to find on `$`. None of it uses jQuery. */
export function createJQueryExtensions(runtime: Runtime) {
  const { pageCookies } = runtime;
  // Pages call these to have sizes measured again. Our widgets follow the viewport by themselves.
  const alreadyCurrent = () => {};
  return {
    setCookie: (name: string, value: unknown, days?: number) => pageCookies.set(name, `${value}`, days),
    getCookie: pageCookies.get,
    DM: {
      events: createPageEvents(runtime),
      // Exports cancel `tel:` and `sms:` links unless this is true.
      isTouchDevice: navigator.maxTouchPoints > 0 || 'ontouchstart' in window,
      updateWidthAndHeight: alreadyCurrent,
      updateIOSHeight: alreadyCurrent,
    },
    layoutManager: {
      initLayout: () => runtime.ready.then(() => runtime.mount()),
      _isEditorMode: runtime.$environment.get() === 'editor',
    },
    layoutDevice: {
      get type() {
        return runtime.$device.get();
      },
    },
  };
}
