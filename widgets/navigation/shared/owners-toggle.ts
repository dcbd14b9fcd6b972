// Owners of dead exports often make their menus open with a script of their own.

const MEANS_CLOSED = /clos|collaps|hid/i;

interface Verdict {
  open: boolean;
  /** Takes the script's classes off again, for a closing that it will not hear of. */
  undo(): void;
}

/** Call before a press's listeners run. The result says afterwards which way a script has switched the menu, if at all. */
export function noteOwnersToggle(parts: HTMLElement[], panel: HTMLElement): () => Verdict | undefined {
  const before = [...new Set([...parts, panel])].map((part) => ({ part, classes: [...part.classList] }));
  const { cssText } = panel.style;

  return () => {
    const added = before.flatMap(({ part, classes }) =>
      [...part.classList].filter((name) => !classes.includes(name)).map((name) => ({ part, name })),
    );
    const removed = before.flatMap(({ part, classes }) => classes.filter((name) => !part.classList.contains(name)));
    const opening = added.filter(({ name }) => !MEANS_CLOSED.test(name));
    const undo = () => {
      for (const { part, name } of opening) part.classList.remove(name);
    };
    if (added.length || removed.length) {
      return { open: !!opening.length || removed.some((name) => MEANS_CLOSED.test(name)), undo };
    }
    const { display, maxHeight, visibility, opacity } = panel.style;
    const isHidden =
      display === 'none' || visibility === 'hidden' || [maxHeight, opacity].some((v) => /^0(px)?$/.test(v));
    return panel.style.cssText === cssText ? undefined : { open: !isHidden && !!panel.style.cssText, undo };
  };
}
