/**
 * Live pages hide every animated block until a script reveals it, so one lost request would blank
 * them for good. With the rule gone they are visible by default, and an animation hides only what it will show.
 */
export function dropHidingRule(): void {
  document.getElementById('hideAnimFix')?.remove();
}
