import { boundCollection } from '../../../adapters/platform/collections';
import { mountIsland } from '../../../adapters/react/island';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { CollectionFilter } from './collection-filter';
import css from './collection-filter.css?text';
import { choicesIn, lacksChoices, readOptions } from './options';

export default async function mount(root: HTMLElement, runtime: WidgetContext): Promise<void> {
  const collection = boundCollection((name) => root.getAttribute(name));
  if (!collection) throw new Error('Neither data-collection nor data-binding names a collection');
  const options = readOptions(root);
  const store = await runtime.load('collections');

  // The failure is already in the log, and the fields that list their own choices still work.
  const rows = options.filters.some(lacksChoices) ? await store.getCollection(collection).catch(() => []) : [];
  const filters = options.filters.map((field) =>
    lacksChoices(field) ? { ...field, values: choicesIn(rows, field.fieldId) } : field,
  );

  const host = root.appendChild(create('div'));
  onAbort(runtime.signal, () => host.remove());
  runtime.addStyle(css);
  mountIsland(host, <CollectionFilter {...options} filters={filters} collection={collection} store={store} />, runtime);
}
