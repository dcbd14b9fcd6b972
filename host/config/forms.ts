import { z } from 'zod';
import { emailAddress, timeZone, webAddress } from './fields';

const pathOrWebAddress = z.union([z.string().startsWith('/'), webAddress]);

const service = z.discriminatedUnion('provider', [
  z.strictObject({ provider: z.literal('formspree'), url: webAddress }),
  z.strictObject({ provider: z.literal('web3forms'), key: z.string().min(1), url: webAddress.optional() }),
  z.strictObject({ provider: z.literal('netlify'), url: pathOrWebAddress.optional() }),
]);
const SERVICE_SHAPES = 'give a URL, or the provider "formspree" with a url, "web3forms" with a key, or "netlify"';

const ownPath = z.string().regex(/^\/(?!\/)[^?#]*$/, 'must be a path such as /api/contact');

export const formBrowserKeys = {
  forms: z
    .strictObject({
      host: webAddress.optional(),
      service: z.union([pathOrWebAddress, service], SERVICE_SHAPES).optional(),
      adopt: z.array(ownPath, 'give a list of paths, such as ["/api/contact"]').optional(),
      uploadEndpoint: pathOrWebAddress.optional(),
    })
    .refine(({ host, service }) => !(host && service), 'give host or service, not both')
    .optional(),
  captcha: z
    .strictObject({
      provider: z.enum(['recaptcha', 'friendly-v1', 'friendly-v2']),
      siteKey: z.string().min(1).optional(),
      invisibleSiteKey: z.string().min(1).optional(),
      scriptUrl: pathOrWebAddress.optional(),
    })
    .refine(
      ({ provider, siteKey, invisibleSiteKey }) => siteKey || (provider === 'recaptcha' && invisibleSiteKey),
      'needs a siteKey',
    )
    .optional(),
  staticHost: z.boolean().optional(),
};

export const formHostKeys = {
  inbox: z
    .strictObject({
      email: z.array(emailAddress).min(1).optional(),
      webhook: webAddress.optional(),
      autoReply: z.boolean().default(false),
      siteName: z.string().min(1).optional(),
      timeZone: timeZone.optional(),
      keepDays: z.number().positive().max(36_500).optional(),
      sendsPerMinute: z.int().positive().default(10),
      uploadsPerMinute: z.int().positive().default(10),
      unsentUploadMegabytes: z.number().positive().default(1000),
      uploadMegabytes: z.number().positive().default(10_000),
      whenFull: z.enum(['refuse', 'delete-oldest']).default('refuse'),
      unverified: z.enum(['flag', 'refuse']).default('flag'),
      captchaVerifyUrl: webAddress.optional(),
    })
    .prefault({}),
};
