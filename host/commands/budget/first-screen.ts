// What the first screen holds while the page stands still. The browser's own layout shifts and largest paints depend on
// which changes share a frame, and so on the machine. The difference between two such readings does not.

/** Left, top, right and bottom, in the window. */
export type Box = [number, number, number, number];

export interface Move {
  element: string;
  /** In pixels, along the axis on which it went further. */
  distance: number;
  /** What could be seen of it, before and after. */
  boxes: Box[];
}

export interface Painted {
  element: string;
  /** A picture's. Text has none. */
  url?: string;
  /** Of the part in view. */
  area: number;
  /** A picture's, in view or not. */
  wholeArea?: number;
}

export interface Screen {
  width: number;
  height: number;
  /** Since the last reading. */
  moves: Move[];
  /** Every picture in view, and the largest block of text. */
  painted: Painted[];
  /** The addresses of videos and sounds that wait to be played. */
  unplayed: string[];
}

interface Place {
  x: number;
  y: number;
  seen: Box;
}

/** Runs in the page. A video has no size, and its file no length, until its first bytes have come. */
export function waitForMedia() {
  const starting = [...document.querySelectorAll<HTMLMediaElement>('video,audio')].filter(
    (media) => !media.readyState && media.networkState === media.NETWORK_LOADING,
  );
  const outcomes = starting.map(
    (media) =>
      new Promise((done) => {
        // A `<source>` keeps its error to itself.
        for (const type of ['loadedmetadata', 'error', 'emptied']) media.addEventListener(type, done, true);
        AbortSignal.timeout(5000).onabort = done;
      }),
  );
  return Promise.all(outcomes).then(() => {});
}

/** Runs in the page. How many pixels each picture has, or 0 if it does not say. */
export function countPixels(urls: string[]) {
  const countIn = (url: string) =>
    new Promise<[string, number]>((done) => {
      const image = Object.assign(new Image(), { src: url });
      const report = () => done([url, image.naturalWidth * image.naturalHeight]);
      image.onload = image.onerror = AbortSignal.timeout(5000).onabort = report;
    });
  return Promise.all(urls.map(countIn));
}

/** Runs in the page. Undefined while there is no body to draw. */
export function readScreen(): Screen | undefined {
  const SMALLEST_MOVE = 3;
  const own = window as { porchlightPlaces?: Map<Node, Place> };
  if (!document.body) return undefined;
  const [before, places] = [own.porchlightPlaces, new Map<Node, Place>()];
  own.porchlightPlaces = places;
  const { width, height } = visualViewport as VisualViewport;
  const whole: Box = [0, 0, width, height];
  const moves: Move[] = [];
  const painted: Painted[] = [];
  const textAreas = new Map<Element, number>();
  const range = document.createRange();

  const areaOf = ([left, top, right, bottom]: Box) => Math.max(0, right - left) * Math.max(0, bottom - top);
  const within = (clip: Box, { left, top, right, bottom }: DOMRect): Box => [
    Math.max(clip[0], left),
    Math.max(clip[1], top),
    Math.min(clip[2], right),
    Math.min(clip[3], bottom),
  ];
  const nameOf = (element: Element) => {
    const [id, firstClass] = [element.getAttribute('id'), element.classList[0]];
    return element.localName + (id ? `#${id}` : firstClass ? `.${firstClass}` : '');
  };

  /** Where the layout puts it. A transform moves it without a shift. */
  function originOf(element: HTMLElement) {
    let [x, y] = [0, 0];
    for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
      x += box.offsetLeft;
      y += box.offsetTop;
    }
    return { x, y };
  }

  function track(node: Node, element: Element, now: Place) {
    places.set(node, now);
    const then = before?.get(node);
    const distance = then ? Math.round(Math.max(Math.abs(now.x - then.x), Math.abs(now.y - then.y))) : 0;
    if (!then || distance < SMALLEST_MOVE) return;
    const boxes = [then.seen, now.seen].filter(areaOf);
    if (boxes.length) moves.push({ element: nameOf(element), distance, boxes });
  }

  function pictureIn(element: Element, { backgroundImage }: CSSStyleDeclaration) {
    if (element instanceof HTMLImageElement) return element.currentSrc;
    if (element instanceof HTMLVideoElement) return element.poster;
    return /url\("(.+?)"\)/.exec(backgroundImage)?.[1];
  }

  function visit(element: Element, outerClip: Box, outerBlock: Element) {
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.opacity === '0') return;
    const hasBox = style.display !== 'contents';
    const isBlock = hasBox && style.display !== 'inline';
    if (hasBox && !element.checkVisibility({ contentVisibilityAuto: true })) return;
    const rect = element.getBoundingClientRect();
    const clip = style.position === 'fixed' ? whole : outerClip;
    const seen = within(clip, rect);
    // Too far down to come into view, or to hold anything that does.
    if (rect.top > height * 4 && !before?.has(element)) return;

    const isShown = hasBox && style.visibility === 'visible';
    const origin = element instanceof HTMLElement ? originOf(element) : undefined;
    const isEmbedded = element.matches('img,video,canvas,iframe,input,select,textarea');
    const isFilled = style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
    if (isShown && origin && (isEmbedded || isFilled || (isBlock && element.hasChildNodes())))
      track(element, element, { ...origin, seen });
    const url = isShown && areaOf(seen) && pictureIn(element, style);
    if (url)
      painted.push({
        element: nameOf(element),
        url,
        area: Math.round(areaOf(seen)),
        wholeArea: rect.width * rect.height,
      });
    if (!origin) return;

    const innerClip = isBlock && style.overflow !== 'visible' && element !== document.body ? seen : clip;
    const block = isBlock ? element : outerBlock;
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, innerClip, block);
      else if (isShown && child instanceof Text && child.data.trim()) {
        range.selectNode(child);
        const words = range.getBoundingClientRect();
        const shown = within(innerClip, words);
        const [x, y] = [origin.x + words.left - rect.left, origin.y + words.top - rect.top];
        track(child, element, { x, y, seen: shown });
        textAreas.set(block, (textAreas.get(block) ?? 0) + areaOf(shown));
      }
    }
  }

  visit(document.body, whole, document.body);
  const [text] = [...textAreas].sort(([, a], [, b]) => b - a);
  if (text?.[1]) painted.push({ element: nameOf(text[0]), area: Math.round(text[1]) });
  const unplayed = [...document.querySelectorAll<HTMLMediaElement>('video,audio')]
    .filter((media) => media.paused && !media.autoplay && media.preload !== 'auto')
    .map(({ currentSrc }) => currentSrc.replace(/#.*/, ''));
  return { width, height, moves, painted, unplayed };
}
