import { BackToTop, Drawer, PorchlightProvider, StickyHeader } from 'porchlight/react';
import { StrictMode } from 'react';
import { Classes } from './pages/classes';
import { Home } from './pages/home';
import { Visit } from './pages/visit';

export const PAGES = [
  { path: '/', name: 'Home', title: 'Wren Lane Pottery', Page: Home },
  { path: '/classes', name: 'Classes', title: 'Classes at Wren Lane Pottery', Page: Classes },
  { path: '/visit', name: 'Visit', title: 'Visit Wren Lane Pottery', Page: Visit },
];

/** Without this line the map is OpenStreetMap's. */
const SETTINGS = {
  tiles: { url: '/pictures/tile.svg', tileSize: 512 as const, attribution: [{ text: 'A made-up map' }] },
};

function Links({ current }: { current: string }) {
  return PAGES.map(({ path, name }) => (
    <a key={path} href={path} aria-current={path === current ? 'page' : undefined}>
      {name}
    </a>
  ));
}

export function App({ path }: { path: string }) {
  const { Page } = PAGES.find((page) => page.path === path) ?? PAGES[0];
  return (
    <StrictMode>
      <PorchlightProvider settings={SETTINGS}>
        <StickyHeader className="masthead">
          <a href="/" className="brand">
            Wren Lane Pottery
          </a>
          <nav aria-label="Pages" className="wide-only">
            <Links current={path} />
          </nav>
          <div className="narrow-only">
            <Drawer label="Menu" side="end" trigger="Menu" className="menu">
              <nav aria-label="Pages">
                <Links current={path} />
              </nav>
            </Drawer>
          </div>
        </StickyHeader>
        <main>
          <Page />
        </main>
        <footer>
          <p>Wren Lane Pottery is made up. This site is an example of Porchlight's React components.</p>
          <BackToTop />
        </footer>
      </PorchlightProvider>
    </StrictMode>
  );
}
