// The hooks of the editor that frames this page.
import { onAbort } from '../../core/helpers/scope';
import type { WidgetContext } from '../../core/types';
import { readEditorMode } from './detect';

type EditorEvents = Record<'on' | 'off', ((name: string, listener: () => void) => void) | undefined>;

interface EditorHooks {
  dmfw?: { previewNavigateTo?(target: { url: string; navigateWithAjax: boolean }): void };
  dmpages?: { showOuterLinkPrompt?(url: string): void };
  dmx?: { events?: EditorEvents };
}

const CONTENT_EVENTS = ['elementIdChanged', 'siteHeightChange'];

/** Empty unless the parent is the editor, so a parent on another origin is never read. */
const hooks = (): EditorHooks => (readEditorMode() ? (parent as unknown as { $: EditorHooks }).$ : {});

/** Hands a page of this site to the editor, which shows it. False if no editor takes it. */
export function navigateInEditor(url: string): boolean {
  const { dmfw } = hooks();
  dmfw?.previewNavigateTo?.({ url, navigateWithAjax: true });
  return !!dmfw?.previewNavigateTo;
}

/** Has the editor ask before another site takes over its frame. False if no editor does. */
export function promptForOuterLink(url: string): boolean {
  const { dmpages } = hooks();
  dmpages?.showOuterLinkPrompt?.(url);
  return !!dmpages?.showOuterLinkPrompt;
}

/** Follows the editor between editing and previewing, and starts the widgets that the owner adds. */
export function followEditor({ refreshState, mount, signal }: WidgetContext): void {
  const { dmfw, dmx } = hooks();
  if (!dmfw) return;
  const modeClass = new MutationObserver(refreshState);
  modeClass.observe(parent.document.body, { attributeFilter: ['class'] });
  onAbort(signal, () => modeClass.disconnect());
  const mountNew = () => signal.aborted || mount();
  for (const name of CONTENT_EVENTS) {
    dmx?.events?.on?.(name, mountNew);
    onAbort(signal, () => dmx?.events?.off?.(name, mountNew));
  }
}
