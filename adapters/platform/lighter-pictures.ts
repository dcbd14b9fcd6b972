// How an optimised page holds its pictures.

/** On an element whose background waits until the visitor nears it. It lists `self`, `before` and `after`. */
export const FAR = 'data-porchlight-far';

/** On a `video` that waits too. Each attribute that it then gets is kept under this name, a hyphen and its own. */
export const WHEN_NEAR = 'data-porchlight-near';

/** On an `img` whose `width` and `height` only hold its room until it has loaded. It repeats them, as in `400 300`. */
export const ROOM = 'data-porchlight-room';

/** On an `img` that has gained a `srcset`: the name of the file that those are copies of. */
export const COPIES_OF = 'data-porchlight-of';

/** On a widget that draws its own pictures. It holds `LighterFiles` as JSON. */
export const LIGHTER = 'data-porchlight-lighter';

/** By a picture's file name: its copies from the smallest up, each with the most pixels of width that it is good for. */
export type LighterFiles = Record<string, [pixels: number, name: string][]>;

/** The name of a global that holds the address of the folder which those copies lie in. */
export const ASSETS_URL = 'porchlightAssets';

/** The same however the address is escaped, and wherever it starts from. */
export const fileNameOf = (url: string) => new URL(url, 'https://site.invalid').pathname.replace(/.*\//, '');
