import * as porchlight from 'porchlight/react';
import { StrictMode, useState } from 'react';

const drawn = (name) => {
  globalThis.draws ??= {};
  draws[name] = (draws[name] ?? 0) + 1;
};

function Pixels() {
  return <output id="pixels">{porchlight.useScroll()}</output>;
}

function Far() {
  drawn('far');
  return <output id="far">{`${porchlight.useScroll((pixels) => pixels > 1000)}`}</output>;
}

function Facts() {
  drawn('facts');
  const [heard, setHeard] = useState([]);
  porchlight.usePageEvent('event-Share', (value) => setHeard((before) => [...before, value]));
  const consent = porchlight.useConsent();
  const facts = [
    porchlight.useSite()?.parameters.SiteAlias,
    porchlight.usePage()?.alias,
    porchlight.useDevice(),
    porchlight.useEnvironment(),
    porchlight.useViewport(),
    porchlight.useMember(),
    consent.state,
    heard,
  ];
  return (
    <button id="facts" type="button" onClick={() => consent.choose('granted')}>
      {facts.map(String).join(' ')}
    </button>
  );
}

function Parts() {
  const [place, setPlace] = useState('');
  const { state } = porchlight.useCollectionFilters('Pots');
  const { status, error } = porchlight.useCollection('Missing');
  return (
    <>
      <output id="chosen">{`${state.search} ${place} ${status} ${error?.message}`}</output>
      <porchlight.CollectionFilter collection="Pots" search />
      <porchlight.Countdown date="2999-01-01" labels={{ days: '<b>sleeps' }} />
      <porchlight.AddressSearch label="Your street" onChoose={({ label }) => setPlace(label)} />
      <porchlight.LocationList locations={['Café', 'Kiln'].map((title) => ({ title, latitude: 1, longitude: 2 }))} />
      <porchlight.Calendar calendar="café" weekStart="Monday" />
      <porchlight.Signup start="login" />
      <porchlight.LoginBar logInUrl="/door" />
      <porchlight.SocialAlbums albums={[{ id: '11', name: 'Summer fair', cover: '/cover.svg' }]} />
      <porchlight.NotificationBar markup="Open late" />
    </>
  );
}

export function App() {
  const [showsParts, setShowsParts] = useState(false);
  return (
    <StrictMode>
      <Pixels />
      <Far />
      <Facts />
      <button type="button" onClick={() => setShowsParts(!showsParts)}>
        Parts
      </button>
      {showsParts && <Parts />}
      <porchlight.Countdown date="2999-01-01" id="served" />
    </StrictMode>
  );
}
