import { z } from 'zod';
import { DEFAULT_PAGE_SIZE, LARGEST_PAGE_SIZE, OPERATORS } from '../../../../adapters/platform/collections';
import { jsonText } from '../../../server/validation';

const MOST_FILTERS = 50;

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const value = z.union([scalar, z.array(scalar)]);
const direction = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['asc', 'desc']))
  .default('asc');
const pageNumber = z.coerce.number().int().min(0).default(0);
const pageSize = z.coerce.number().int().min(1).default(DEFAULT_PAGE_SIZE);

const paging = z.object({ pageNumber, pageSize: pageSize.transform((size) => Math.min(size, LARGEST_PAGE_SIZE)) });
const condition = z.object({ field: z.string(), operator: z.string().toUpperCase().pipe(z.enum(OPERATORS)), value });

export const querySchema = z.object({
  page: jsonText(paging).prefault('{}'),
  filters: z.array(jsonText(condition)).max(MOST_FILTERS).default([]),
  sortBy: jsonText(z.object({ field: z.string(), direction })).optional(),
  search: z.string().optional(),
  fields: z.array(z.string()).optional(),
});

/** The platform's newer form, whose filter grammar is not public. */
export const newerQuerySchema = paging
  .extend({ query: z.enum(['', '()'], 'only () is understood; use the filters of the data call').optional() })
  .transform(({ query: _, ...page }) => ({ page, filters: [] }));

export const refreshSchema = z.object({
  pageAlias: z.string(),
  elementId: z.string().min(1),
  dm_device: z.enum(['desktop', 'tablet', 'mobile']).catch('desktop'),
  dataQuery: jsonText(
    z.object({
      sort: z.object({ fieldIdentifier: z.string(), direction }).optional(),
      filters: z
        .array(z.object({ fieldIdentifier: z.string(), filterType: z.enum(['ONE_OF', ...OPERATORS]), value }))
        .max(MOST_FILTERS)
        .default([]),
      search: z.string().optional(),
      page: z.object({ pageNumber, pageSize }).optional(),
    }),
  ).prefault('{}'),
});
