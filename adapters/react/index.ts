export { useText, useWidgetContext } from './context';
export { mountIsland } from './island';
export { Phrase } from './phrase';
