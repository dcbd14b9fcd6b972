export { useRuntime, useText } from './context';
export { mountIsland } from './island';
export { Phrase } from './phrase';
