import type { EditorMode } from '../../core/types';

interface EditorWindow extends Window {
  $?: { dmfw?: unknown; onefw?: { inPreviewMode?: boolean } };
}

/** Asks the parent window whether it is the builder's editor, and in which mode. */
export function readEditorMode(): EditorMode {
  try {
    const editor = parent as EditorWindow;
    if (editor === window || !editor.$?.dmfw) return undefined;
    const isPreviewing =
      editor.$.onefw?.inPreviewMode || editor.document.body.matches('.onePreviewBody,.mobilePreviewBody');
    return isPreviewing ? 'previewing' : 'editing';
  } catch {
    // A parent on another origin cannot be read, and the editor never is on another.
    return undefined;
  }
}
