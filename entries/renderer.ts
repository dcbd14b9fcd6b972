// The `porchlight/renderer` package export. A widget's bundler puts it in the place of `react` and `react-dom`.
// The page's renderer loads only when the widget is due, so everything here reaches it at the last moment.
import type * as React from 'react';
import { pageRenderer } from '../adapters/package/page-renderer';

type Renderer = ReturnType<typeof pageRenderer>;
type Component = (props: object) => React.ReactNode;

const later = <Name extends keyof Renderer>(name: Name) =>
  ((...args: unknown[]) => (pageRenderer()[name] as (...args: unknown[]) => unknown)(...args)) as Renderer[Name];

export const createPortal = /* @__PURE__ */ later('createPortal');
export const flushSync = /* @__PURE__ */ later('flushSync');
export const jsx = /* @__PURE__ */ later('jsx');
export const useCallback = /* @__PURE__ */ later('useCallback');
export const useEffect = /* @__PURE__ */ later('useEffect');
export const useId = /* @__PURE__ */ later('useId');
export const useLayoutEffect = /* @__PURE__ */ later('useLayoutEffect');
export const useMemo = /* @__PURE__ */ later('useMemo');
export const useReducer = /* @__PURE__ */ later('useReducer');
export const useRef = /* @__PURE__ */ later('useRef');
export const useState = /* @__PURE__ */ later('useState');
export const useSyncExternalStore = /* @__PURE__ */ later('useSyncExternalStore');
export { jsx as jsxs };

// These cost nothing here, and would cost every page that loads a renderer.

export function createElement(
  type: React.ElementType,
  given?: { key?: React.Key } | null,
  ...children: React.ReactNode[]
): React.ReactElement {
  const { key, ...props } = given ?? {};
  return jsx(type, children.length ? { ...props, children: children.length > 1 ? children : children[0] } : props, key);
}

export const Children = {
  toArray: (children: React.ReactNode): React.ReactNode[] =>
    Array.isArray(children)
      ? children.flatMap(Children.toArray)
      : children == null || typeof children === 'boolean'
        ? []
        : [children],
};

export const Fragment = ({ children }: React.PropsWithChildren): React.ReactNode => children;
export { Fragment as StrictMode };

// The next three are called as a module loads, before there is a renderer.

const hasSameValues = (before: object, after: object) =>
  Object.keys({ ...before, ...after }).every((key) => Object.is(Reflect.get(before, key), Reflect.get(after, key)));

/** Both renderers pass over an element that is the very one they drew last. */
export function memo(component: Component, areEqual = hasSameValues): Component {
  return (props) => {
    const last = useRef<{ props: object; element: React.ReactElement }>(undefined);
    if (!last.current || !areEqual(last.current.props, props)) last.current = { props, element: jsx(component, props) };
    return last.current.element;
  };
}

/** Both renderers hand a function its `ref` as a prop. */
export function forwardRef(render: (props: object, ref: unknown) => React.ReactNode): Component {
  return ({ ref = null, ...props }: { ref?: unknown }) => render(props, ref);
}

interface LateContext<Value> extends Component {
  Provider: Component;
  real(): React.Context<Value>;
}

export function createContext<Value>(initial: Value): LateContext<Value> {
  let made: React.Context<Value> | undefined;
  const real = () => (made ??= pageRenderer().createContext(initial));
  // biome-ignore lint/correctness/noComponentHookFactories: each context has its own provider, made once
  const Provider: Component = (props) => jsx(real().Provider, props);
  return Object.assign(Provider, { Provider, real });
}

export const useContext = <Value>(context: LateContext<Value>): Value => pageRenderer().useContext(context.real());
