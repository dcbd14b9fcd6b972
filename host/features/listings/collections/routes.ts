import { type Context, Hono } from 'hono';
import {
  API_GLOBAL,
  collectionQueryPath,
  type Query,
  resourcesPath,
  wholeCollectionPath,
} from '../../../../adapters/platform/collections';
import { Refusal } from '../../../server/refusal';
import { type PreparedText, prepareText, sendText } from '../../../server/send-text';
import { checked } from '../../../server/validation';
import { newerQuerySchema, querySchema } from './schemas';
import type { Collection, CollectionStore } from './store';

const CLIENT_PATH = '/rts/collections/public/client/api.js';

// The runtime has the query builder already. `default` is a promise, which whoever resolves with it unwraps.
const CLIENT_SCRIPT = `window['${API_GLOBAL}']={default:porchlight.load('collections').then(library=>library.api)};`;

export function collectionRoutes(store: CollectionStore): Hono {
  const wholeReplies = new WeakMap<Collection, PreparedText>();
  const app = new Hono();

  async function answerQuery(context: Context, query: Query) {
    const name = context.req.param('name') ?? '';
    const collection = await store.find(name, context.req.query('language'));
    if (!collection) throw new Refusal(404, `There is no collection ${name}`);
    return context.json(await collection.query(query));
  }

  app.get(wholeCollectionPath(':site', ':name', ':language?'), async (context) => {
    const collection = await store.find(context.req.param('name') ?? '', context.req.param('language'));
    // The platform, too, treats an unknown collection as an empty one.
    if (!collection) return context.json({ value: '[]' });
    const reply =
      wholeReplies.get(collection) ?? prepareText(JSON.stringify({ value: JSON.stringify(collection.rows) }));
    wholeReplies.set(collection, reply);
    context.header('Content-Type', 'application/json');
    return sendText(context, reply);
  });

  app.get(CLIENT_PATH, (context) => context.body(CLIENT_SCRIPT, 200, { 'Content-Type': 'text/javascript' }));

  for (const prefix of ['/rts', '/ms'] as const) {
    app.get(resourcesPath(prefix), (context) => context.json({ src: CLIENT_PATH }));
    app.get(collectionQueryPath(prefix, ':site', ':name'), (context) => {
      const { req } = context;
      const parameters = { ...req.query(), filters: req.queries('filters'), fields: req.queries('fields') };
      return answerQuery(context, checked(querySchema, parameters));
    });
    app.get(collectionQueryPath(prefix, ':site', ':name', 'query-data'), (context) =>
      answerQuery(context, checked(newerQuerySchema, context.req.query())),
    );
  }
  return app;
}
