// The few lines that go inline in the head, for what cannot wait for the runtime's tag at the end of the body.
import { dropHidingRule } from '../adapters/page/hiding-rule';
import { handleImageLoadError } from '../adapters/page/image-errors';

Object.assign(window, { handleImageLoadError });

requestAnimationFrame(dropHidingRule);
addEventListener('DOMContentLoaded', dropHidingRule);

addEventListener(
  'click',
  (event) => {
    if (!window.porchlight) window.porchlightEarlyClick = event;
  },
  true,
);
