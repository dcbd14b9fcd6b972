import { atom } from 'nanostores';
import type { Settings } from '../types/settings';
import { type EditorMode, readEnvironment } from './environment';
import { readDevice, readPage, readSite } from './site';

/** The state that changes rarely, read from the page now and again on `refreshState`. */
export function createState(settings: Settings, readEditorMode: () => EditorMode) {
  const $site = atom(readSite(settings));
  const $page = atom(readPage($site.get()));
  const $device = atom(readDevice());
  const $environment = atom(readEnvironment($site.get(), readEditorMode()));

  function refreshState() {
    const site = readSite(settings);
    $site.set(site);
    $page.set(readPage(site));
    $device.set(readDevice());
    $environment.set(readEnvironment(site, readEditorMode()));
  }

  return { $site, $page, $device, $environment, refreshState };
}
