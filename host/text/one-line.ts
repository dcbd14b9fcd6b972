/** For headers, log lines and terminals, where a line break or an escape code would be obeyed. */
export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** For a visitor's text, which must neither start a line of its own nor steer the terminal or its reading order. */
export const printable = (text: string) => oneLine(text.replace(/\p{Cf}/gu, ''));
