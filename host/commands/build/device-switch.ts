import type { Device } from '../../../core/types';
import { standInFor } from '../../site/export-layout';
import { USER_AGENTS } from '../../site/user-agents';
import { fileNameFor } from './output-paths';

/**
 * A static host cannot choose by device, so the page does: the wrong copy hands over to the right
 * one before it loads anything, and the right one puts the clean URL back in the address bar. With
 * `stopsDownloads`, the rest of the wrong copy, and whatever it has asked for, is cut off at once.
 */
export function deviceSwitch(device: Device, devices: Device[], stopsDownloads: boolean): string {
  if (devices.length < 2) return '';
  const nameOf = (wanted: Device) => fileNameFor(standInFor(wanted, devices), devices);
  const files = { mobile: nameOf('mobile'), tablet: nameOf('tablet'), desktop: nameOf('desktop') };
  const byAgent = USER_AGENTS.map(([pattern, name]) => `${pattern}.test(navigator.userAgent)?"${name}":`).join('');
  const handOver = stopsDownloads
    ? 'stop();location.replace(file+rest)'
    : 'location.replace(file+rest);document.write("<plaintext hidden>")';
  const code = [
    `const rest=location.search+location.hash,asked=/[?&]dm_device=(mobile|tablet|desktop)\\b/.exec(rest)`,
    `const file=${JSON.stringify(files)}[asked?asked[1]:${byAgent}"desktop"]`,
    `if(file!="${fileNameFor(device, devices)}"){${handOver}}` +
      `else if(location.protocol!="file:")history.replaceState(history.state,"","./"+rest)`,
  ];
  return `{${code.join(';')}}`;
}
