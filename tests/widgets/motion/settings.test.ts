import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { readSlideshow } from '../../../widgets/media/background-slideshow/settings';
import { readVideo } from '../../../widgets/media/video-background/settings';
import { keyframesFor } from '../../../widgets/motion/entrance/keyframes';
import { ANIMATED_ON_PHONES } from '../../../widgets/motion/entrance/manifest';
import { readEntrance } from '../../../widgets/motion/entrance/settings';
import { parallaxOffset } from '../../../widgets/motion/parallax/offset';
import { domSuite } from '../../support/dom';

const test = domSuite('motion settings');
const check = (...parameters) => fc.assert(fc.property(...parameters), { seed: 4, numRuns: 300 });

function elementWith(name, value) {
  const element = document.createElement('div');
  element.setAttribute(name, Buffer.from(JSON.stringify(value)).toString('base64'));
  return element;
}

const likely = (...values) => fc.oneof(fc.constantFrom(...values), fc.jsonValue({ maxDepth: 1 }));
const number = likely('4', '', '-1', 0, 0.01, 60, '1e999');
const address = likely('a.jpg', 'https://cdn.test/é "x".jpg', 'javascript:alert(1)', 'data:,x');

test('a slideshow has only web addresses and a speed that cannot flash', () => {
  check(fc.record({ slides: fc.array(address), speed: number }), (settings) => {
    const { slides, seconds } = readSlideshow(elementWith('data-gallery-bg', settings));
    return seconds >= 0.5 && Number.isFinite(seconds) && slides.every((slide) => /^https?:/.test(slide));
  });
  assert.throws(() => readSlideshow(elementWith('data-gallery-bg', { slides: 'a.jpg' })), /not a list/);
});

test('a video is either playable or refused by the name of its attribute', () => {
  const provider = likely('cdn', 'youtube', 'vimeo');
  check(fc.record({ provider, id: address, poster: address, ratio: number }), (settings) => {
    let video;
    try {
      video = readVideo(elementWith('data-video-bg', settings), null, console);
    } catch (error) {
      return error.message.startsWith('data-video-bg ');
    }
    const addresses = [video.poster, video.provider === 'cdn' && video.id].filter(Boolean);
    return video.ratio > 0 && addresses.every((each) => /^https?:/.test(each));
  });
});

test('every entrance is finite and ends on the style of its block', () => {
  const animation = likely(
    'fadeInUp',
    'bounceInCombo',
    'rollInCombo',
    'zoomIn',
    'shake',
    'flipInCombo',
    'slideInRight',
  );
  const settings = fc.record({
    animation,
    dir: likely('left', 'Y'),
    duration: number,
    delay: number,
    intensity: number,
  });
  check(settings, (desktop) => {
    const entrance = readEntrance(elementWith('data-anim-extended', { desktop }), 'desktop');
    if (!entrance) return !desktop.animation || typeof desktop.animation !== 'string';
    const isSound = ({ offset, transform }) => offset < 1 && !/NaN|Infinity|undefined/.test(transform);
    const times = [entrance.duration, entrance.delay];
    return times.every((time) => time >= 0 && time <= 10_000) && keyframesFor(entrance).every(isSound);
  });
});

test('plain names and Combo directions start on the right side', () => {
  const start = (name, direction) => keyframesFor({ name, direction, intensity: 1 })[0].transform;
  assert.is(start('fadeIn'), 'translate(0px,0px)');
  assert.is(start('fadeInUp'), 'translate(0px,80px)');
  assert.is(start('bounceInLeft'), 'translate(-240px,0px)');
  assert.is(start('fadeInCombo', 'right'), start('fadeInRight'));
  assert.is(start('fadeInCombo', 'in-place'), start('fadeIn'));
  assert.match(start('flipInCombo', 'Y'), 'rotateY');
  assert.match(start('flipInHorizontally'), 'rotateX');
});

test("a phone's settings are found wherever they fall in the base64", () => {
  check(fc.string({ unit: 'grapheme' }), (desktop) =>
    elementWith('data-anim-extended', { desktop, mobile: {} }).matches(ANIMATED_ON_PHONES),
  );
});

test("parallax stays within 100 px and never shows the picture's edge", () => {
  const size = fc.integer({ min: 1, max: 3000 });
  check(
    fc.integer({ min: -3000, max: 3000 }),
    size,
    size,
    fc.integer({ min: -5, max: 5 }),
    (top, height, window, speed) => {
      const offset = parallaxOffset(top, height, window, speed);
      return Math.abs(offset) <= 100 && offset <= Math.max(0, top) && offset + window >= Math.min(window, top + height);
    },
  );
});

test.run();
