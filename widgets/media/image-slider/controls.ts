import { create } from '../../../core/helpers/create';

// Links with the role of a button, because the builder's CSS and the owners' styles select `a`.
export function createArrows(): [list: HTMLElement, arrows: HTMLElement[]] {
  const arrows = ['flex-prev', 'flex-next'].map((name) => create('a', { class: name, role: 'button', tabindex: 0 }));
  return [listOf('flex-direction-nav', arrows), arrows];
}

export function createDots(count: number): [list: HTMLElement, dots: HTMLElement[]] {
  const dots = Array.from({ length: count }, () => create('a', { role: 'button', tabindex: 0 }));
  return [listOf('flex-control-nav flex-control-paging', dots), dots];
}

function listOf(name: string, controls: HTMLElement[]): HTMLElement {
  return create('ul', { class: name }, ...controls.map((control) => create('li', {}, control)));
}
