import { forwardRef, useEffect } from 'react';
import type { Failing } from '../../../adapters/react/public/behaviour';
import type { PropsOn } from '../../../adapters/react/public/parts';
import { useService, useSiteContext } from '../../../adapters/react/public/site';
import { WidgetBox } from '../../../adapters/react/public/widget-box';
import type { GeocodeResult } from '../../../adapters/services/geocoders/types';
import { loaders } from '../shared/loaders';
import { AddressSearch as Combobox } from './address-search';
import css from './address-search.css?text';

interface OwnProps extends Failing {
  label?: string;
  onChoose(result: GeocodeResult): void;
  children?: never;
}

export type AddressSearchProps = PropsOn<'div', OwnProps>;

/** A field that finds addresses, with the `geocoder` setting. It is disabled until that has loaded. */
export const AddressSearch = /* @__PURE__ */ forwardRef<HTMLDivElement, AddressSearchProps>(function AddressSearch(
  { label, onChoose, onError, ...rest },
  ref,
) {
  const context = useSiteContext({ name: 'AddressSearch', loaders, onError });
  const { text, log } = context;
  const library = useService('geocoder', context);
  const name = label || text('address.label', 'Address');

  useEffect(() => {
    if (library && !library.geocoder) log.warn('it needs the "geocoder" setting');
  }, [library, log]);

  return (
    <WidgetBox {...rest} ref={ref} context={context} widgetClass="porchlight-address-search" css={css}>
      {library?.geocoder ? (
        <Combobox geocoder={library.geocoder} label={name} onChoose={onChoose} />
      ) : (
        <div className="porchlight-address">
          <span>{name}</span>
          <div className="porchlight-address-row">
            <input type="text" aria-label={name} disabled />
            <button type="button" disabled>
              {text('address.search', 'Search')}
            </button>
          </div>
        </div>
      )}
    </WidgetBox>
  );
});
