// How an optimised page holds its style sheets.

/** On a `style` that holds the rules of a sheet which the page needs. Its value is the address of the whole sheet. */
export const FULL_SHEET = 'data-porchlight-sheet';

/** The name of a global function that puts the whole sheets in their places, and resolves when it has. */
export const LOAD_FULL_SHEETS = 'porchlightLoadSheets';
