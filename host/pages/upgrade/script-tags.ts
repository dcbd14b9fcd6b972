import { attribute, type Element } from '../html/query';

export const urlOf = (script: Element) => attribute(script, 'src') ?? '';

/** An optimised page has it under a hash, in one file with its first chunks. */
export const isOurEntry = (script: Element) => /(^|\/|\/[0-9a-f]+\.)porchlight\.js(\?|$)/.test(urlOf(script));

/** Whether a script of this `type` is run. */
export const runsAsCode = (type = '') => /^(|module|(text|application)\/(x-)?(java|ecma)script)$/i.test(type.trim());
