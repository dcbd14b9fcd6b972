/** Changes each address in a `srcset`. */
export const mapSrcset = (list: string, change: (url: string) => string) =>
  list.replace(/(^\s*|,\s+|\d[wx],)([^\s,]\S*)/g, (_, gap, url) => gap + change(url));
