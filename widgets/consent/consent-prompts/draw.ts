import { create } from '../../../core/helpers/create';
import type { ConsentChoice, Runtime } from '../../../core/types';
import { noticeMarkup } from '../shared/notice-markup';

function button(label: string, onClick: (event: Event) => void): HTMLElement {
  const control = create('button', { type: 'button' }, label);
  control.addEventListener('click', onClick);
  return control;
}

export function drawBanner(choose: (choice: ConsentChoice) => void, runtime: Runtime): HTMLElement {
  const { text } = runtime;
  const state = runtime.consent.$state.get();
  const markup = noticeMarkup(runtime);
  const label = text('consent.label', 'Cookies');
  return create(
    'section',
    { class: 'porchlight-consent', 'aria-label': label, tabindex: -1 },
    create('strong', {}, label),
    markup ? Object.assign(create('div'), { innerHTML: markup }) : '',
    create(
      'p',
      {},
      text('consent.question', 'May we load content and statistics from other companies? They may set cookies.'),
    ),
    state === 'granted'
      ? create('p', {}, text('consent.granted', 'You have accepted. Refusing reloads this page.'))
      : '',
    state === 'denied' ? create('p', {}, text('consent.denied', 'You have refused.')) : '',
    create(
      'div',
      { class: 'porchlight-consent-choices' },
      button(text('consent.refuse', 'Refuse'), () => choose('denied')),
      button(text('consent.accept', 'Accept'), () => choose('granted')),
    ),
  );
}

export function drawPlaceholder(service: string, load: () => void, { text }: Runtime): HTMLElement {
  function onClick(event: Event) {
    // The widget around it may be a link, or have a use of its own for clicks.
    event.preventDefault();
    event.stopPropagation();
    load();
  }

  return create(
    'div',
    { class: 'porchlight-consent' },
    create('p', {}, text('consent.placeholder', 'This comes from {service}, which may set cookies.', { service })),
    button(text('consent.load', 'Load {service}', { service }), onClick),
  );
}
