// The few lines that go inline in the head, for what cannot wait for the runtime's tag at the end of the body.

import { handleImageLoadError } from '../adapters/page/image-errors';
import { FIRST_PAINT_CSS } from '../adapters/page/safety-css';

Object.assign(window, { handleImageLoadError });

document.head.append(
  Object.assign(document.createElement('style'), {
    textContent: FIRST_PAINT_CSS,
    nonce: document.currentScript?.nonce,
  }),
);

addEventListener(
  'click',
  (event) => {
    if (!window.porchlight) window.porchlightEarlyClick = event;
  },
  true,
);
