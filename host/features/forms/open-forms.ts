import { isPage, readText } from '../../site/files';
import type { OpenedSite } from '../../site/site';

const KEPT_MILLISECONDS = 60_000;
const FORM_ROOT = /<div\b[^<>]*\sclass=["'](?:[^"'<>]*\s)?dmform[\s"'][^<>]*>/gi;

async function findOpenForms({ files }: OpenedSite): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const file of files.walk()) {
    if (!(await isPage(file))) continue;
    for (const [tag] of (await readText(file)).matchAll(FORM_ROOT)) {
      if (!/\scaptcha=["']?true/.test(tag)) ids.add(/\sid=["']([^"']*)/.exec(tag)?.[1] ?? '');
    }
  }
  return ids;
}

/** Tells whether the owner left a form without a captcha. The pages say so; a request's word would not do. */
export function createOpenFormCheck(site: OpenedSite): (formId: string) => Promise<boolean> {
  let found: Promise<Set<string>> | undefined;
  return async (formId) => {
    found ??= findOpenForms(site).finally(() => setTimeout(() => (found = undefined), KEPT_MILLISECONDS).unref());
    return (await found).has(formId);
  };
}
