import { isOnOtherOrigin, whileAllowed } from '../../../adapters/services/video/consent';
import { unload } from '../../../adapters/services/video/file';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { cssUrl, placeBehindContent } from '../backdrop/layer';
import { startsPaused } from '../backdrop/playback';
import { play } from './play';
import { playsOn, readVideo } from './settings';

/** A poster from here would tell the provider about the visit just as its player would. */
const PROVIDER_PICTURE = /^https?:\/\/[^/]*\b(ytimg|youtube|vimeocdn|dmcdn|dailymotion)\./;

export default function mount(host: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const wrapper =
    host.querySelector<HTMLElement>(':scope>.videobgwrapper') ?? create('div', { class: 'videobgwrapper' });
  let element = wrapper.querySelector('video');
  const video = readVideo(host, element, runtime.log);
  const { poster, opacity } = video;
  const isThirdParty = video.provider !== 'cdn' || isOnOtherOrigin(video.id);
  const playsHere = playsOn(runtime.$device.get(), video, host);

  placeBehindContent(host, wrapper, runtime);
  // A rendered frame lacks the parameters that let a page pause it.
  wrapper.querySelector('iframe')?.remove();
  if (opacity !== undefined) wrapper.style.opacity = `${opacity}`;
  if (poster) {
    const showPoster = () => void (wrapper.style.background = `${cssUrl(poster)} center/cover`);
    if (PROVIDER_PICTURE.test(poster)) runtime.consent.whenGranted(signal).then(showPoster);
    else showPoster();
  }

  if (element) {
    const lacksConsent = isThirdParty && runtime.consent.$state.get() !== 'granted';
    if (!playsHere || lacksConsent || startsPaused()) unload(element, video.id);
  } else if (video.provider === 'cdn') {
    const added = (element = wrapper.appendChild(create('video', { class: 'videobgframe' })));
    added.style.cssText = 'width:100%;height:100%;object-fit:cover';
    onAbort(signal, () => added.remove());
  }
  if (element) Object.assign(element, { autoplay: false, muted: true, playsInline: true, loop: video.loop });

  if (!playsHere) return;
  const start = (until: AbortSignal) => play({ wrapper, element }, video, runtime, until);
  if (isThirdParty) whileAllowed(runtime, start);
  else start(signal);
}
