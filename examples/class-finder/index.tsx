// A typed widget. Bundle it, add the script to a page, and write `<div data-class-finder="Classes"></div>`.
import { defineWidget } from 'porchlight';
import { Popup, useCollection, useViewport } from 'porchlight/react';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

/** A row of the site's collection. */
interface PotteryClass {
  Name: string;
  Price: number;
  About: string;
}

const CHEAPEST_FIRST = { field: 'Price', direction: 'asc' } as const;

function ClassFinder({ collection }: { collection: string }) {
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<PotteryClass>();
  const pageSize = useViewport() === 'mobile' ? 3 : 10;
  const { status, rows } = useCollection<PotteryClass>(collection, { search, pageSize, sortBy: CHEAPEST_FIRST });

  return (
    <>
      <label>
        Find a class <input type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
      </label>
      {status === 'failed' && <p role="alert">The classes could not be loaded.</p>}
      <ul aria-busy={status === 'loading'}>
        {rows.map(({ data }) => (
          <li key={data.Name}>
            <button type="button" onClick={() => setChosen(data)}>
              {data.Name}, £{data.Price}
            </button>
          </li>
        ))}
      </ul>
      <Popup open={!!chosen} title={chosen?.Name} width={420} height={200} onClose={() => setChosen(undefined)}>
        <p>{chosen?.About}</p>
      </Popup>
    </>
  );
}

defineWidget({
  name: 'class-finder',
  selector: '[data-class-finder]',
  when: 'visible',
  mount(element, { signal }) {
    const root = createRoot(element);
    root.render(
      <StrictMode>
        <ClassFinder collection={element.dataset.classFinder ?? 'Classes'} />
      </StrictMode>,
    );
    signal.addEventListener('abort', () => root.unmount());
  },
});
