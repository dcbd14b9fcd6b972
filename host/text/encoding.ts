import { isUtf8 } from 'node:buffer';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import iconv from 'iconv-lite';

const FALLBACK = 'windows-1252';

/** True for UTF-8 with a few stray bytes, such as a character cut in half. Real Windows-1252 is nearly all strays. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString('utf8').match(/[^\0-\x7f]/gu) ?? [];
  return beyondAscii.filter((character) => character === '\ufffd').length < beyondAscii.length / 2;
}

/**
 * A file's text, without its byte order mark. The bytes count for more than what a page declares,
 * because editors change a file's encoding and leave its `<meta charset>` as it was.
 */
export function decodeText(bytes: Buffer): string {
  const declared = sniffHtmlEncoding(bytes, { defaultEncoding: FALLBACK }).toLowerCase();
  if (declared.startsWith('utf-16')) return iconv.decode(bytes, declared);
  const mayBeUtf8 = declared === 'utf-8' || declared === FALLBACK;
  if (isUtf8(bytes) || (mayBeUtf8 && isMostlyUtf8(bytes))) return iconv.decode(bytes, 'utf-8');
  return iconv.decode(bytes, !mayBeUtf8 && iconv.encodingExists(declared) ? declared : FALLBACK);
}
