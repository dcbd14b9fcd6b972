// The code that a page in a static copy runs before any other.

import { USER_AGENTS } from '../../../adapters/platform/user-agents';
import type { Device } from '../../../core/types';
import { standInFor } from '../../site/export-layout';
import { fileNameFor } from './output-paths';

/** Hosts show a folder's page at `/about/`, `/about`, `/about/index.html` and `/about/index`, and its twin at `/about.html`. */
const FOLDER = String.raw`location.pathname.replace(/\/index(-\w+)?(\.html)?$|\.html$|\/?$/,"/")`;

/** There a page's URLs work with or without its slash, since a `..` too many does no harm. */
const isAtDomainsRoot = (folder: string) => `folder.split("/").length==${folder.split('/').length + 1}`;

/** Under a sub-path, the URLs of a folder's page work only once its address ends with a slash. */
export const slashKeeper = (folder: string) =>
  `{const folder=${FOLDER};if(folder==location.pathname+"/"&&!(${isAtDomainsRoot(folder)}))` +
  'history.replaceState(history.state,"",folder+location.search+location.hash)}';

export interface Copy {
  device: Device;
  devices: Device[];
  folder: string;
  /** The page's address, which is its folder with or without the slash. None for the twin that lies beside the folder. */
  address?: string;
  /** The rest of the wrong copy, and whatever it has asked for, is cut off at once. */
  stopsDownloads: boolean;
}

/**
 * A static host cannot choose by device, so the page does: the wrong copy hands over to the right
 * one before it loads anything, and the right one puts the page's address back in the address bar.
 */
export function deviceSwitch({ device, devices, folder, address, stopsDownloads }: Copy): string {
  if (devices.length < 2) return '';
  const nameOf = (wanted: Device) => fileNameFor(standInFor(wanted, devices), devices);
  const files = { mobile: nameOf('mobile'), tablet: nameOf('tablet'), desktop: nameOf('desktop') };
  const byAgent = USER_AGENTS.map(([pattern, name]) => `${pattern}.test(navigator.userAgent)?"${name}":`).join('');
  const handOver = stopsDownloads
    ? 'stop();location.replace(folder+file+rest)'
    : 'location.replace(folder+file+rest);document.write("<plaintext hidden>")';
  // A host that answers every unknown path with the home page would do so for the other copy too, without end.
  const isUntried = !folder && device === devices[0] ? String.raw`&&!/\/index-/.test(location.pathname)` : '';
  const shown = address === folder ? 'folder' : `(${isAtDomainsRoot(folder)}?folder.slice(0,-1):folder)`;
  const tidy = `else if(location.protocol!="file:")history.replaceState(history.state,"",${shown}+rest)`;
  const code = [
    `const rest=location.search+location.hash,asked=/[?&]dm_device=(mobile|tablet|desktop)\\b/.exec(rest)`,
    `folder=${FOLDER}`,
    `file=${JSON.stringify(files)}[asked?asked[1]:${byAgent}"desktop"]`,
  ];
  return `{${code.join(',')};if(file!="${fileNameFor(device, devices)}"${isUntried}){${handOver}}${address === undefined ? '' : tidy}}`;
}
