/** Emitted by `dmAPI.reInitWidgets`, for custom widgets whose code came after they were found. */
export const RESTART = 'reInitWidgets';
