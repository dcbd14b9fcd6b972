// A sheet like those that the builder links from every page: rules for each layout that it offers, and few in use.

const PARTS = ['button', 'card', 'table', 'badge', 'banner', 'price', 'quote', 'tabs', 'hours', 'profile'];
const STATES = ['', ':hover', ' .title', ' .icon', '>.inner', '.compact'];
const LAYOUTS = 90;

function ruleFor(part: string, layout: number, state: string, number: number) {
  const pick = (salt: number, range: number) => Math.abs(Math.imul(number * 31 + salt, 0x9e3779b1) >> 9) % range;
  const colour = `#${pick(1, 0x400000).toString(16).padStart(6, '0')}`;
  return `#dm .dmBody .${part}-layout-${layout}${state}{color:${colour};padding:${pick(2, 24)}px ${pick(3, 32)}px;border-radius:${pick(4, 16)}px}`;
}

export function themeSheet(): string {
  const layouts = Array.from({ length: LAYOUTS }, (_, layout) => layout + 1);
  const unused = PARTS.flatMap((part) => layouts.flatMap((layout) => STATES.map((state) => ({ part, layout, state }))));
  return `${unused.map(({ part, layout, state }, number) => ruleFor(part, layout, state, number)).join('\n')}
#dm .open-day-hero{min-height:26rem;display:grid;align-content:end;background:url(pictures/open-day-1.jpg) center/cover}
#dm .open-day-evening{min-height:22rem;background:url(pictures/open-day-8.jpg) center/cover}
#dm .open-day-hero>div{max-width:34rem;padding:1.5rem;border-radius:var(--radius);background:var(--paper)}
#dm .open-day-photo{width:100%;max-width:34rem;border-radius:var(--radius)}`;
}
