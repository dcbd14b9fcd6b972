import { z } from 'zod';
import { FLAGS_PATHS, LARGEST_BATCH } from '../../adapters/platform/telemetry';

const batches = z.strictObject({
  batchLimit: z.int().min(1).max(LARGEST_BATCH).optional(),
  batchDelay: z.int().min(0).max(60_000).optional(),
  flagsPath: z.enum(FLAGS_PATHS).optional(),
});

export const telemetryKeys = {
  telemetry: z.union([z.boolean(), batches]).optional(),
  analytics: z.strictObject({ pageViews: z.boolean().optional() }).optional(),
};
