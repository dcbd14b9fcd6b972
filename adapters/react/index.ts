// For the parts that widgets and components share. `mountIsland` is apart, since it makes a root of its own.
export { useText, useWidgetContext } from './context';
export { useBrowserLayoutEffect } from './layout-effect';
export { Phrase } from './phrase';
