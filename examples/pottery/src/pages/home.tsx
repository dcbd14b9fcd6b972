import { useSignalEffect } from '@preact/signals-react';
import { prefersReducedMotion, scroll } from 'porchlight/core';
import { Gallery, Reveal, Slider, Video } from 'porchlight/react';
import { useRef } from 'react';

const POTS = [1, 2, 3, 4, 5, 6, 7, 8].map((firing) => ({
  src: `/pictures/pot-${firing}.svg`,
  alt: `Glazed pots from firing ${firing}`,
  caption: `Firing ${firing}, still warm from the kiln`,
  width: 900,
  height: 900,
}));

const OFFERS = [
  {
    title: 'A first evening at the wheel',
    text: 'Two hours, an apron and a bowl to take home.',
    link: 'See the classes',
    href: '/classes',
  },
  {
    title: 'Seconds on Saturdays',
    text: 'Pots with a wobble or a freckle, at half the price.',
    link: 'Plan a visit',
    href: '/visit',
  },
  {
    title: 'A table of your own',
    text: 'We make plates to order, for six or for sixty.',
    link: 'Ask about an order',
    href: '/visit#write',
  },
];

/** It follows the scroll through a signal, and so never renders again. */
function DriftingPicture() {
  const picture = useRef<HTMLImageElement>(null);
  useSignalEffect(() => {
    const drift = Math.min(scroll.value, 600) / 12;
    if (picture.current && !prefersReducedMotion()) picture.current.style.translate = `0 ${drift}px`;
  });
  return <img ref={picture} src="/pictures/shelf-1.svg" width={1600} height={1000} alt="Four glazed pots on a shelf" />;
}

export function Home() {
  return (
    <>
      <section className="hero split">
        <div>
          <p className="eyebrow">A studio and shop</p>
          <h1>Pots for every day, thrown by hand</h1>
          <p className="lead">We make stoneware in small batches, and teach anyone who does not mind muddy sleeves.</p>
          <a className="button" href="/classes">
            Find a class
          </a>
        </div>
        <DriftingPicture />
      </section>

      <section className="tinted">
        <h2>This season</h2>
        <Slider label="Offers" autoplay>
          {OFFERS.map(({ title, text, link, href }, at) => (
            <article key={title} className="offer split">
              <img src={`/pictures/shelf-${at + 2}.svg`} width={1600} height={1000} alt="" loading="lazy" />
              <div>
                <h3>{title}</h3>
                <p className="lead">{text}</p>
                <a href={href}>{link}</a>
              </div>
            </article>
          ))}
        </Slider>
      </section>

      <section>
        <h2>From the kiln</h2>
        <Gallery images={POTS} layout="square" />
      </section>

      <section className="tinted">
        <Reveal className="split">
          <div>
            <h2>Along the shelf</h2>
            <p className="lead">Every pot dries here for a week before its first firing. The film has no sound.</p>
          </div>
          <Video
            src="/video/shelf.m3u8"
            poster="/video/poster.jpg"
            aria-label="A slow look along a shelf of pots"
            muted
          />
        </Reveal>
      </section>
    </>
  );
}
