import { FULL_SHEET, LOAD_FULL_SHEETS, ORIGINAL_SHEET } from '../platform/late-sheets';

/** An optimised page has only the rules that its own content needs, so another page's content must wait for this. */
export const loadFullSheets = (): Promise<unknown> | undefined => Reflect.get(window, LOAD_FULL_SHEETS)?.();

/** The address of the sheet that a `link` loads, or that a `style` holds a part of. */
export const addressOfSheet = (sheet: Element) => sheet.getAttribute('href') ?? sheet.getAttribute(FULL_SHEET);

/** The address that is the same for a sheet on every page, optimised or not. */
export const originalAddressOf = (sheet: Element) => sheet.getAttribute(ORIGINAL_SHEET) ?? sheet.getAttribute('href');
