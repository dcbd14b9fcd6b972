// How an optimised page holds its style sheets.

/** On a `style` that holds the rules of a sheet which the page needs. Its value is the address of the whole sheet. */
export const FULL_SHEET = 'data-porchlight-sheet';

/** Beside it, and on the `link` that takes its place: the site's own sheet, by which two pages know that they share it. */
export const ORIGINAL_SHEET = 'data-porchlight-original';

/** The name of a global function that puts the whole sheets in their places, and resolves when it has. */
export const LOAD_FULL_SHEETS = 'porchlightLoadSheets';
