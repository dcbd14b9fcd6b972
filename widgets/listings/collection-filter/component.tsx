import { atom } from 'nanostores';
import { forwardRef, useMemo, useState } from 'react';
import type { Row } from '../../../adapters/platform/collections';
import { type Failing, useScopedEffect } from '../../../adapters/react/public/behaviour';
import type { PropsOn } from '../../../adapters/react/public/parts';
import { useService, useSiteContext } from '../../../adapters/react/public/site';
import { WidgetBox } from '../../../adapters/react/public/widget-box';
import type { WidgetContext } from '../../../core/types';
import type { Filters } from '../collections/filters';
import { loaders } from '../collections/loaders';
import { CollectionFilter as Fields } from './collection-filter';
import css from './collection-filter.css?text';
import { choicesIn, type FilterOptions, lacksChoices } from './options';

export type CollectionFilterProps = PropsOn<
  'div',
  Failing & Partial<FilterOptions> & { collection: string; children?: never }
>;

/** Shows nothing as chosen, and passes on what is chosen before the library has come. */
function untilLoaded({ load, log }: WidgetContext): Filters {
  const later =
    (action: Exclude<keyof Filters, '$filters'>) =>
    (...args: unknown[]) =>
      void load('collections').then(
        (library) => Reflect.apply(library[action], library, args),
        (error) => log.error('could not load collections', error),
      );
  return {
    $filters: atom({}),
    setFilter: later('setFilter'),
    setSort: later('setSort'),
    setSearch: later('setSearch'),
    clearFilters: later('clearFilters'),
  };
}

/** Fields that filter, sort and search a collection. `useCollectionFilters` has what is chosen. */
export const CollectionFilter = /* @__PURE__ */ forwardRef<HTMLDivElement, CollectionFilterProps>(
  function CollectionFilter({ collection, filters = [], sort = [], search = false, onError, ...rest }, ref) {
    const context = useSiteContext({ name: 'CollectionFilter', loaders, onError });
    const library = useService('collections', context);
    const early = useMemo(() => untilLoaded(context), [context]);
    const [rows, setRows] = useState<Row[]>([]);
    const needsRows = filters.some(lacksChoices);

    useScopedEffect(
      (signal) => {
        if (!needsRows) return;
        library?.getCollection(collection).then(
          (all) => signal.aborted || setRows(all),
          (error) => signal.aborted || context.log.warn(`has no choices for ${collection}`, error),
        );
      },
      [library, collection, needsRows],
    );

    const fields = filters.map((field) =>
      lacksChoices(field) ? { ...field, values: choicesIn(rows, field.fieldId) } : field,
    );
    return (
      <WidgetBox {...rest} ref={ref} context={context} widgetClass="porchlight-collection-filter" css={css}>
        <Fields {...{ collection, sort, search }} filters={fields} store={library ?? early} />
      </WidgetBox>
    );
  },
);
