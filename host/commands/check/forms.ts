import { attribute } from '../../pages/html/query';
import type { OwnForm } from '../../pages/own-forms';
import { findPage } from '../../site/pages';
import type { OpenedSite } from '../../site/site';
import type { Note } from './report';

const ON_A_STATIC_HOST = 'On a static host, also set forms.host.';

async function netlifyAdvice({ element, path }: OwnForm, site: OpenedSite): Promise<string> {
  const slips = [
    attribute(element, 'method')?.toLowerCase() !== 'post' && 'add method="post"',
    path && !(await findPage(site, encodeURI(path))) && 'remove its action, which leads to no page',
  ].filter(Boolean);
  const mend = slips.length ? ` There, ${slips.join(' and ')}.` : '';
  return `porchlight serve takes it in, files included. A built copy sends it only on Netlify.${mend}`;
}

/** Notes the forms that post to the site's own host, and what takes each in. */
export async function checkForms(forms: OwnForm[], site: OpenedSite, note: Note): Promise<void> {
  for (const form of forms) {
    const { path, netlifyName, isAdopted } = form;
    if (isAdopted) {
      const elsewhere = site.config.forms?.host ? 'So does forms.host, for a built copy.' : ON_A_STATIC_HOST;
      note('own-form', `${path}`, `porchlight serve takes it in, as forms.adopt lists it. ${elsewhere}`);
    } else if (netlifyName) {
      note('own-form', `Netlify form "${netlifyName}"`, await netlifyAdvice(form, site));
    } else {
      const remedy = `Unless a server of yours answers there, add "${path}" to forms.adopt, and porchlight serve takes it in.`;
      note('own-form', `${path}`, `Its messages are lost. ${remedy} ${ON_A_STATIC_HOST}`);
    }
  }
}
