import { Hono } from 'hono';
import { z } from 'zod';
import { commandPath, FEED_COMMAND, LIST_ATTRIBUTES, LIST_COMMAND } from '../../../../adapters/platform/blog';
import { answerPosts } from '../../../../adapters/platform/blog-answers';
import { readCommand } from '../../../server/body';
import { checked } from '../../../server/validation';
import { keepBriefly } from '../../../site/keep-briefly';
import type { OpenedSite } from '../../../site/site';
import { createPostReader } from './posts';

const LONGEST_ATTRIBUTE = 500;

const commandSchema = z.discriminatedUnion('commandID', [
  z.object({
    ...Object.fromEntries(LIST_ATTRIBUTES.map((name) => [name, z.coerce.string().max(LONGEST_ATTRIBUTE).optional()])),
    commandID: z.literal(LIST_COMMAND),
    'from-item': z.coerce.number().int().min(0).default(0),
    'shown-posts': z.array(z.string()).optional(),
  }),
  // The host answers from the site's own posts, and never fetches `_url`.
  z.object({
    commandID: z.literal(FEED_COMMAND),
    _url: z.string().catch(''),
    _morePostsLabel: z.string().catch(''),
    _editor: z.boolean().catch(false),
  }),
]);

export function blogRoutes(site: OpenedSite): Hono {
  const readPosts = keepBriefly(createPostReader(site));
  return new Hono().post(commandPath(':site'), async (context, next) => {
    const body = await readCommand(context);
    if (body.commandID !== LIST_COMMAND && body.commandID !== FEED_COMMAND) return next();
    const command = checked(commandSchema, body);
    return context.json(answerPosts(await readPosts(), command));
  });
}
