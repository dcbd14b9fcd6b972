// The first script of a page in `opt-in` mode. The host holds back what the page's markup names, and this holds back
// what its scripts ask for.
import { HELD_LIBRARY } from '../../../adapters/platform/held-back';
import { guardElements } from './elements';
import { admitted, choose, isGranted, storedChoice } from './policy';
import { releaseAll, releaseArrivals } from './release';
import { guardRequests } from './requests';
import type { Guard } from './types';

/** Code that needed a library has failed by now, and only a new load runs it again. That takes a stored choice. */
const needsReload = () => !!document.querySelector(`[${HELD_LIBRARY}]`) && storedChoice() === 'granted';

window.porchlightGuard = {
  follow(choice) {
    if (choice === 'granted' && needsReload()) return location.reload();
    choose(choice);
    releaseAll();
  },
  admit(element) {
    admitted.push(element);
    releaseAll();
  },
} satisfies Guard;

releaseArrivals();
// Withdrawing reloads the page, so a visitor who has accepted needs none of this.
if (!isGranted()) {
  guardRequests();
  guardElements();
}
