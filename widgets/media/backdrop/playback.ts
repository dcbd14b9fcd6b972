import { create } from '../../../core/helpers/create';
import { prefersReducedMotion, watchPresence } from '../../../core/helpers/motion';
import { onAbort } from '../../../core/helpers/scope';

interface Playback {
  pauseLabel: string;
  playLabel: string;
  /** A background plays while it is seen and the visitor has not paused it. */
  onChange(shouldPlay: boolean): void;
}

/** A visitor who asks for less motion or less data gets a still picture until they press play. */
export function startsPaused(): boolean {
  return prefersReducedMotion() || !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
}

/** Gives a moving background its pause button and decides when it plays. Returns a function that pauses it. */
export function controlPlayback(
  layer: HTMLElement,
  { pauseLabel, playLabel, onChange }: Playback,
  signal: AbortSignal,
): () => void {
  const button = create('button', { type: 'button', class: 'porchlight-pause' });
  let isSeen = false;
  let isPaused = startsPaused();

  function draw() {
    button.toggleAttribute('data-paused', isPaused);
    button.setAttribute('aria-label', isPaused ? playLabel : pauseLabel);
  }

  function setPaused(paused: boolean) {
    isPaused = paused;
    draw();
    onChange(isSeen && !paused);
  }

  draw();
  button.onclick = () => setPaused(!isPaused);
  layer.after(button);
  watchPresence(layer, (seen) => onChange((isSeen = seen) && !isPaused), signal);
  onAbort(signal, () => button.remove());
  return () => setPaused(true);
}
