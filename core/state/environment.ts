import type { Site } from './site';

export type Environment = 'live' | 'preview' | 'editor';

/** What the editor's window says of itself, when the page is framed by one. */
export type EditorMode = 'editing' | 'previewing' | undefined;

declare global {
  interface Window {
    isSitePreview?: boolean;
  }
}

/** A flag in the query string, such as `preview` or `showCookieNotification`. */
export function queryFlag(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

export function readEnvironment({ parameters, exported }: Site, editorMode: EditorMode): Environment {
  const isOn = (name: string) => queryFlag(name) === 'true';
  if (editorMode === 'previewing') return 'preview';
  if (editorMode || parameters.isInEditor || isOn('nee')) return 'editor';
  // Exports are made from a preview, and keep its flag although they are live.
  return isOn('preview') || isOn('three_screens_preview') || (window.isSitePreview && !exported) ? 'preview' : 'live';
}
