/** Resolves when the script after this one may run, as it would have while a page was parsed. */
export function scriptFinished(script: HTMLScriptElement): Promise<unknown> | undefined {
  if (!script.src || script.noModule || script.hasAttribute('async')) return;
  return new Promise((done) => {
    for (const type of ['load', 'error']) script.addEventListener(type, done);
  });
}
