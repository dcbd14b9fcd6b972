/** An event that asks every open layer to close. Emitting it fetches nothing where none was ever opened. */
export const DISMISS_LAYERS = 'dismissLayers';
