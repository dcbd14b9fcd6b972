import { type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { Phrase, useText, useWidgetContext } from '../../../adapters/react';
import type { GeocodeResult, Geocoder } from '../../../adapters/services/geocoders/types';
import type { Translate } from '../../../core/types';
import { mapLinkTo } from '../shared/place';
import css from './address-search.css?text';
import { type Matches, useMatches } from './use-matches';

interface Props {
  geocoder: Geocoder;
  label: string;
  onChoose(result: GeocodeResult): void;
}

function describe({ status, results }: Matches, text: Translate): string {
  if (status === 'searching') return text('address.searching', 'Searching…');
  if (status === 'failed') return text('address.failed', 'Address search is not available right now.');
  if (status === 'idle') return '';
  return results.length
    ? text('address.found', 'Addresses found: {count}', { count: results.length })
    : text('address.none', 'No address found.');
}

/** A combobox. It is no `form`, so that it can stand inside one. */
export function AddressSearch({ geocoder, label, onChoose }: Props) {
  const { addStyle } = useWidgetContext();
  const text = useText();
  // Not `useId`: on Preact each island counts its ids from the start, so two on a page would clash.
  const [id] = useState(() => `address-${Math.random().toString(36).slice(2)}`);
  const input = useRef<HTMLInputElement>(null);
  const gate = useRef<HTMLDivElement>(null);
  const matches = useMatches(geocoder, gate, input);
  const { results } = matches;
  const [query, setQuery] = useState('');
  const [highlighted, setHighlighted] = useState<GeocodeResult>();
  const active = highlighted ? results.indexOf(highlighted) : -1;
  useLayoutEffect(() => addStyle(css), [addStyle]);

  function choose(result: GeocodeResult) {
    setQuery(result.label);
    setHighlighted(undefined);
    matches.clear();
    onChoose(result);
  }

  function search() {
    input.current?.focus();
    setHighlighted(undefined);
    matches.search(query);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'Enter') {
      const result = results[active];
      if (result) choose(result);
      else search();
    } else if (!results.length) return;
    else if (key === 'ArrowDown') setHighlighted(results[active + 1] ?? results[0]);
    else if (key === 'ArrowUp') setHighlighted(results[active - 1] ?? results[results.length - 1]);
    else if (key === 'Escape') matches.clear();
    else return;
    event.preventDefault();
  }

  return (
    <div className="porchlight-address">
      <label id={`${id}-label`} htmlFor={id}>
        {label}
      </label>
      <div className="porchlight-address-row">
        <input
          ref={input}
          id={id}
          type="text"
          role="combobox"
          autoComplete="off"
          enterKeyHint="search"
          aria-autocomplete={geocoder.suggest ? 'list' : 'none'}
          aria-expanded={results.length > 0}
          aria-controls={`${id}-list`}
          aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
          value={query}
          onInput={({ currentTarget: { value } }) => {
            setQuery(value);
            setHighlighted(undefined);
            matches.typeAhead(value);
          }}
          onKeyDown={onKeyDown}
          onBlur={() => results.length && matches.clear()}
        />
        <button type="button" onClick={search}>
          {text('address.search', 'Search')}
        </button>
        <div
          id={`${id}-list`}
          role="listbox"
          aria-labelledby={`${id}-label`}
          hidden={!results.length}
          // The focus stays in the field, whose blur would close the list before the click.
          onMouseDown={(event) => event.preventDefault()}
        >
          {results.map((result, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field takes the keys
            <div
              // biome-ignore lint/suspicious/noArrayIndexKey: results have no identity, and are replaced as a whole
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => choose(result)}
            >
              <Phrase>{result.label}</Phrase>
            </div>
          ))}
        </div>
      </div>
      <div className="porchlight-address-credits" translate="no">
        {geocoder.credits.map(({ text: credit, url }) =>
          url ? (
            <a key={credit} href={url} target="_blank" rel="noopener">
              {credit}
            </a>
          ) : (
            <span key={credit}>{credit}</span>
          ),
        )}
      </div>
      <div role="status">
        <Phrase>{describe(matches, text)}</Phrase>{' '}
        {matches.status === 'failed' && (
          <a href={mapLinkTo({ address: query })} target="_blank" rel="noopener">
            {text('map.open', 'Open in Google Maps')}
          </a>
        )}
      </div>
      <div ref={gate} />
    </div>
  );
}
