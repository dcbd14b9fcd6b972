/** For headers, log lines and terminals, where a line break or an escape code would be obeyed. */
export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
