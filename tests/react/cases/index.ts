import { everything } from './everything';
import { forms } from './forms';
import { hooks } from './hooks';
import { overlays } from './overlays';
import { state } from './state';
import { inFreshPage } from './support';

export { version } from 'react';
export { checkServersHtml, renderEverything } from './everything';

export const cases = { ...everything, ...state, ...overlays, ...forms, ...hooks };
export const run = (name, given) => inFreshPage(() => cases[name](given));
