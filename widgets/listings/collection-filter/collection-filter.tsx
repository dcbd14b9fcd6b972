import { useStore } from '@nanostores/react';
import { useText } from '../../../adapters/react';
import type { Filters } from '../collections/filters';
import { Choices, Range } from './fields';
import type { FilterOptions, SortChoice } from './options';

export interface CollectionFilterProps extends FilterOptions {
  collection: string;
  store: Filters;
}

export function CollectionFilter({ collection, store, filters, sort, search }: CollectionFilterProps) {
  const text = useText();
  const state = useStore(store.$filters)[collection] ?? {};
  const isUntouched = !state.sortBy && !state.search && !Object.keys(state.filters ?? {}).length;
  const isCurrent = ({ sortBy, sortDirection = 'asc' }: SortChoice) =>
    sortBy === state.sortBy && sortDirection === (state.sortDirection ?? 'asc');
  const labelOf = ({ label, sortBy: field, sortDirection }: SortChoice) =>
    label ??
    (sortDirection === 'desc'
      ? text('collection.descending', '{field}, descending', { field })
      : text('collection.ascending', '{field}, ascending', { field }));

  return (
    <section className="porchlight-filter" aria-label={text('collection.filter', 'Filter and sort')}>
      {search && (
        <label>
          <span>{text('collection.search', 'Search')}</span>
          <input
            type="search"
            value={state.search ?? ''}
            onChange={({ currentTarget }) => store.setSearch(collection, currentTarget.value)}
          />
        </label>
      )}
      {sort.length > 0 && (
        <label>
          <span>{text('collection.sort', 'Sort by')}</span>
          <select
            value={sort.findIndex(isCurrent)}
            onChange={({ currentTarget }) => {
              const choice = sort[Number(currentTarget.value)];
              store.setSort(collection, choice?.sortBy, choice?.sortDirection);
            }}
          >
            <option value={-1}>{text('collection.unsorted', 'Featured')}</option>
            {sort.map((choice, index) => (
              <option key={labelOf(choice)} value={index}>
                {labelOf(choice)}
              </option>
            ))}
          </select>
        </label>
      )}
      {filters.map((field) => {
        const { fieldId, filterType } = field;
        const Field = filterType === 'BTWN' ? Range : Choices;
        return (
          <Field
            key={fieldId}
            field={field}
            chosen={state.filters?.[fieldId]?.filterValues.map(({ value }) => value) ?? []}
            onChange={(values) => store.setFilter(collection, fieldId, values, filterType)}
          />
        );
      })}
      {/* Never `disabled`, which would drop the focus that it has just after being pressed. */}
      <button type="button" aria-disabled={isUntouched} onClick={() => isUntouched || store.clearFilters(collection)}>
        {text('collection.clear', 'Clear')}
      </button>
    </section>
  );
}
