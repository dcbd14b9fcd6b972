/** On a widget that a refresh has drawn: the `Paging` it was asked for, as JSON. Without it, the first page shows. */
export const SHOWN_PAGE = 'data-porchlight-page';
