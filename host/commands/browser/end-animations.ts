/** Runs in the page. Takes each animation to its end, or an endless one to its start. Says whether there were any. */
export function endAnimations(): boolean {
  const moving = document
    .getAnimations()
    .filter(({ playState, timeline }) => playState === 'running' && timeline === document.timeline);
  for (const animation of moving) {
    if (animation.playbackRate && Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    else {
      animation.pause();
      animation.currentTime = 0;
    }
  }
  return moving.length > 0;
}
