import { onAbort } from '../../../core/helpers/scope';

const isOurEntry = () => !!history.state?.porchlightLightbox;
const addressWithoutHash = () => location.href.split('#')[0];

/**
 * Gives one opening one history entry, so that Back closes it, and takes the entry away when `opening` aborts.
 * Returns a function that writes the current picture's hash into the address.
 */
export function holdHistoryEntry(opening: AbortController, unmount: AbortSignal): (hash: string) => void {
  const { signal } = opening;
  // After Forward or a reload the entry is already there.
  if (!isOurEntry()) {
    // A deep link gets the plain page put beneath it, so that closing it stays on the site.
    if (location.hash.includes('pid=')) history.replaceState(history.state, '', addressWithoutHash());
    history.pushState({ ...history.state, porchlightLightbox: true }, '');
  }
  addEventListener('popstate', () => opening.abort(), { signal });
  onAbort(signal, () => {
    if (!isOurEntry()) return;
    // Going back now could undo the navigation that is removing the gallery.
    if (unmount.aborted)
      history.replaceState({ ...history.state, porchlightLightbox: false }, '', addressWithoutHash());
    else history.back();
  });
  return (hash) => history.replaceState(history.state, '', addressWithoutHash() + hash);
}
