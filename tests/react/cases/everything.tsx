import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import * as P from 'porchlight/react';
import { StrictMode } from 'react';
import { renderToPipeableStream } from 'react-dom/server';
import * as assert from 'uvu/assert';
import { expectComplaint, find, findAll, render, serve, until } from './support';

const SETTINGS = { geocoder: { provider: 'openstreetmap', url: '/places' } };

/** Every component, each with a ref and a class. `word` is in one prop of each. */
function Everything({ refs = {}, word = 'Mug' }) {
  const root = (name) => ({ className: `own-${name}`, ref: (element) => void (refs[name] = element) });
  const places = [word, 'Kiln'].map((title) => ({ title, latitude: 1, longitude: 2 }));
  return (
    <P.PorchlightProvider settings={SETTINGS} strings={{ 'slider.next': 'Weiter' }}>
      <P.StickyHeader {...root('StickyHeader')}>{word}</P.StickyHeader>
      <P.Drawer {...root('Drawer')} label={word} trigger="Menu">
        <a href="/shop">Shop</a>
      </P.Drawer>
      <P.Gallery {...root('Gallery')} images={[{ src: '/mug.jpg', alt: word, width: 4, height: 3 }]} />
      <P.Slider {...root('Slider')} label={word}>
        <p>First</p>
        <p>Second</p>
      </P.Slider>
      <P.MapView {...root('MapView')} markers={[{ lat: 1, lng: 2, title: word }]} />
      <P.Video {...root('Video')} src="/tour.m3u8" poster={`/${word}.jpg`} />
      <P.ContactForm {...root('ContactForm')} action="/send" aria-label={word}>
        <input name="who" />
      </P.ContactForm>
      <P.Accordion {...root('Accordion')}>
        <P.AccordionItem title={word}>Folded</P.AccordionItem>
      </P.Accordion>
      <P.Tabs {...root('Tabs')} defaultValue="a">
        <P.TabList label={word}>
          <P.Tab value="a">A</P.Tab>
        </P.TabList>
        <P.TabPanel value="a">Panel</P.TabPanel>
      </P.Tabs>
      <P.Reveal {...root('Reveal')}>{word}</P.Reveal>
      <P.BackToTop {...root('BackToTop')}>{word}</P.BackToTop>
      <P.Countdown {...root('Countdown')} date="2999-01-01" labels={{ days: word }} />
      <P.CollectionFilter
        {...root('CollectionFilter')}
        collection="Pots"
        search
        filters={[{ fieldId: 'Kind', values: [word] }]}
      />
      <P.LocationList {...root('LocationList')} locations={places} />
      <P.LocationList locations={[{ ...places[1], url: '/branch' }]} />
      <P.AddressSearch {...root('AddressSearch')} label={word} onChoose={() => {}} />
      <P.Calendar {...root('Calendar')} calendar="studio" weekStart={word === 'Mug' ? 'Monday' : 'Sunday'} />
      <P.Signup {...root('Signup')} title={word} />
      <P.LoginBar {...root('LoginBar')} logInUrl={`/${word}`} />
      <P.SocialAlbums {...root('SocialAlbums')} albums={[{ id: '1', name: word, cover: '/cover.jpg' }]} />
      <P.NotificationBar {...root('NotificationBar')} markup={word} />
      <P.Popup {...root('Popup')} open title={word} width={word === 'Mug' ? 300 : 'auto'} onClose={() => {}}>
        <input />
      </P.Popup>
    </P.PorchlightProvider>
  );
}

export function renderEverything() {
  const page = (
    <StrictMode>
      <Everything />
    </StrictMode>
  );
  return text(renderToPipeableStream(page).pipe(new PassThrough()));
}

export function checkServersHtml(html) {
  for (const useful of [
    /<a href="\/shop">/,
    /<a href="\/mug.jpg"><img [^>]*width="4" height="3"[^>]*alt="Mug"/,
    /First.*Second.*aria-label="Weiter"/,
    /Mug<a href="https:\/\/www.google.com\/maps[^"]*1%2C2"/,
    /<video controls=""[^>]* src="\/tour.m3u8"/,
    /<form(?=[^>]*action="\/send")(?=[^>]*method="post")(?![^>]*novalidate)/i,
    /Folded/,
    /role="timer" aria-label="2999-01-01/,
    /type="search"/,
    /Kiln/,
    /href="\/branch"/,
    /type="email"/,
    /<a href="\/Mug">Log in/,
    /src="\/cover.jpg"/,
  ])
    assert.match(html, useful);
}

const serveCalendar = () =>
  serve(({ body }) => {
    const markup = `<div class="calendar-container">${JSON.parse(body)['data-week-start-on']}</div>`;
    return Response.json({ googleCalendarMarkup: markup });
  });

export const everything = {
  async 'they hydrate in silence, take a ref and a class, and keep their elements when props change'({ html }) {
    serveCalendar();
    const refs = {};
    const update = await render(<Everything refs={refs} />, html);
    await until(
      () => find('.calendar-container') && find('[role=combobox]') && find('.notification-message')?.textContent,
    );
    assert.is(Object.keys(refs).length, 21);
    for (const [name, element] of Object.entries(refs)) assert.ok(element === find(`.own-${name}`), name);

    const controls = findAll('input,button,video,img');
    await update(<Everything refs={refs} word="Jug" />);
    await until(() => find('.calendar-container').textContent === 'Sunday');
    // The choice of that name is another choice now.
    const gone = controls.filter((control) => !control.isConnected && control.type !== 'checkbox');
    assert.equal(
      gone.map(({ outerHTML }) => outerHTML),
      [],
    );
    assert.not.match(document.body.innerHTML, /Mug/);
    assert.is(find('#dmPopup').style.width, 'fit-content');
  },

  async 'bad input keeps what can be shown, is reported, and takes nothing else down'({ complaints }) {
    const errors = new Set();
    const onError = ({ message }) => errors.add(message);
    await render(
      <>
        <P.Gallery images={[]} onError={onError} />
        <P.Slider label="Offers" onError={onError}>
          <p id="alone">Alone</p>
        </P.Slider>
        <P.MapView
          center={{ lat: 91, lng: 0 }}
          markers={[{ lat: Number.NaN, lng: 0, address: '1 Elm St' }]}
          onError={onError}
        />
        <P.Countdown date="2030-02-30" onError={onError} />
        <P.Video src="" onError={onError} />
      </>,
    );
    assert.equal(
      [...errors],
      [
        'it has no images',
        '"Offers" needs two slides or more, and has 1',
        'left out 2 of its positions, for want of a valid lat and lng',
        'could not start: "2030-02-30 00:00" is not a date and time in the form YYYY-MM-DD HH:mm',
        'could not start: it has no src',
      ],
    );
    assert.not(find('#alone').closest('[inert]') ?? find('.porchlight-slider-controls'));
    assert.match(find('.porchlight-map-text a').href, /1\+Elm\+St/);
    expectComplaint(complaints, /^\[porchlight\] (Gallery|Slider|MapView|Countdown|Video): /);
  },
};
