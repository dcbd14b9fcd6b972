/** Marks an element that a component has rendered with a widget's class. The runtime starts no widget on it. */
export const COMPONENT_MARK = 'data-porchlight-own';
