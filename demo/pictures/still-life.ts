// Draws the demo's pictures: pots on a shelf, different for each seed and the same on every run.

const WALLS = ['#e9dcc9', '#d9c3ab', '#cfd8cf', '#e6cdbf', '#c9d3da', '#efe5d3'];
const GLAZES = ['#a4482b', '#2f5d62', '#d9a441', '#39405c', '#f4efe6', '#7c8b5e', '#5b3a2e', '#c9795a'];
const BARE_CLAY = '#c7a17e';

/** Half-widths from the lip down to the foot, and the height, as fractions of the tallest pot. */
const FORMS = [
  { widths: [0.09, 0.05, 0.26, 0.22, 0.12], height: 1 },
  { widths: [0.15, 0.12, 0.3, 0.3, 0.15], height: 0.72 },
  { widths: [0.36, 0.35, 0.31, 0.23, 0.13], height: 0.3 },
  { widths: [0.16, 0.16, 0.165, 0.16, 0.14], height: 0.4 },
  { widths: [0.06, 0.045, 0.08, 0.2, 0.15], height: 0.86 },
];

function randomFrom(seed: number) {
  let state = seed * 7919 + 104_729;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  next();
  return <T>(choices: T[]) => choices[Math.floor(next() * choices.length)] as T;
}

function outline(widths: number[], height: number, scale: number): string {
  const points = widths.map((width, index) => [width * scale, -height * scale * (1 - index / (widths.length - 1))]);
  const curveThrough = (side: number[][]) =>
    side
      .slice(1, -1)
      .map(([x = 0, y = 0], index) => {
        const [nextX = 0, nextY = 0] = side[index + 2] ?? [];
        const share = index === side.length - 3 ? 1 : 0.5;
        return `Q${x} ${y} ${x + (nextX - x) * share} ${y + (nextY - y) * share}`;
      })
      .join('');
  const mirrored = points.map(([x = 0, y = 0]) => [-x, y]).reverse();
  return `M${points[0]}${curveThrough(points)}L${mirrored[0]}${curveThrough(mirrored)}Z`;
}

export interface StillLife {
  seed: number;
  width: number;
  height: number;
  pots: number;
}

export function stillLife({ seed, width, height, pots }: StillLife): string {
  const pick = randomFrom(seed);
  const shelf = height * 0.8;
  const spacing = width / (pots + 0.6);
  const scale = Math.min(height * 0.6, spacing * 1.55);

  const drawn = Array.from({ length: pots }, (_, index) => {
    const form = FORMS[(seed + index * 2) % FORMS.length] as (typeof FORMS)[number];
    const glaze = GLAZES[(seed * 3 + index) % GLAZES.length];
    const path = outline(form.widths, form.height, scale);
    const band = -form.height * scale * pick([0.35, 0.5, 0.62]);
    const across = (y: number, thickness: number, fill: string) =>
      `<rect x="${-scale}" y="${y}" width="${scale * 2}" height="${thickness}" fill="${fill}"/>`;
    return `<g transform="translate(${spacing * (index + 0.8)} ${shelf + height * 0.04})">
      <ellipse cx="${scale * 0.1}" rx="${scale * 0.3}" ry="${scale * 0.028}" opacity=".2"/>
      <clipPath id="pot${index}"><path d="${path}"/></clipPath><path d="${path}" fill="${glaze}"/>
      <g clip-path="url(#pot${index})">${across(-scale * 0.06, scale, BARE_CLAY)}
        ${across(band, scale * 0.012, '#fff8')}${across(band + scale * 0.03, scale * 0.006, '#fff8')}</g>
      <path d="${path}" fill="url(#light)"/></g>`;
  });

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
    <linearGradient id="light"><stop stop-color="#fff" stop-opacity=".08"/><stop offset=".28" stop-color="#fff" stop-opacity=".3"/>
      <stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".3"/></linearGradient>
    <rect width="${width}" height="${height}" fill="${pick(WALLS)}"/>
    <circle cx="${width * pick([0.3, 0.5, 0.7])}" cy="${height * 0.42}" r="${Math.min(width, height) * 0.33}" fill="#fff" opacity=".35"/>
    <rect y="${shelf}" width="${width}" height="${height}" fill="#8a6446"/>
    <rect y="${shelf + height * 0.11}" width="${width}" height="${height}" fill="#6d4c34"/>${drawn.join('')}</svg>`;
}
