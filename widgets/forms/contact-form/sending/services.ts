// What each form service wants to be sent.
import {
  answersByLabel,
  CAPTCHA_FIELDS,
  isEmailAddress,
  NETLIFY_NAME_FIELD,
  NETLIFY_SUMMARY_FIELD,
  readAnswers,
} from '../../../../adapters/platform/forms';
import type { FormService, Settings } from '../../../../core/types';

export interface Service {
  url: string;
  bodyOf(payload: URLSearchParams): URLSearchParams | FormData;
  /** A whole page is its way to say yes. From any other, it means that nothing there takes forms. */
  answersWithPage?: boolean;
}

type Fields = Record<string, string | null | undefined>;

/** Each answer under its label, with the service's own fields. */
function labelled(payload: URLSearchParams, own: Fields = {}): URLSearchParams {
  const passedOn = ['form_title', ...Object.values(CAPTCHA_FIELDS)].map((name) => [name, payload.get(name)]);
  const extras = [...passedOn, ...Object.entries(own)].filter((field): field is [string, string] => !!field[1]);
  // The field that sets Reply-To would repeat this answer.
  const answers = readAnswers(payload).filter(({ label, value }) => !/^email$/i.test(label) || value !== own.email);
  const taken = extras.map(([name]) => name);
  return new URLSearchParams([...answersByLabel(answers, taken), ...extras]);
}

const replyAddress = (payload: URLSearchParams) =>
  readAnswers(payload).find(({ value }) => isEmailAddress(value))?.value;

const subjectOf = (payload: URLSearchParams) => payload.get('dmformsubject') || payload.get('form_title');

const formspree = (url: string): Service => ({
  url,
  bodyOf: (payload) => labelled(payload, { email: replyAddress(payload), _subject: subjectOf(payload) }),
});

/** It answers a URL-encoded post with a redirect, which a script sees as a failure although the message went. */
const web3forms = (url = 'https://api.web3forms.com/submit', key?: string): Service => ({
  url,
  bodyOf(payload) {
    const body = new FormData();
    const own = { access_key: key, email: replyAddress(payload), subject: subjectOf(payload) };
    for (const [name, value] of labelled(payload, own)) body.append(name, value);
    return body;
  },
});

/** It keeps only the fields that the deployed form has. The summary gives them their labels, and holds any others. */
const netlify = (url = '/'): Service => ({
  url,
  answersWithPage: true,
  bodyOf(payload) {
    const body = new URLSearchParams([...payload].filter(([name]) => !/^(label|type)-dmform-/.test(name)));
    const lines = readAnswers(payload).map(({ label, value }) => `${label.replace(/:$/, '')}: ${value}`);
    if (!body.has(NETLIFY_NAME_FIELD)) throw new Error('the form is not marked for Netlify; build the site again');
    body.set(NETLIFY_SUMMARY_FIELD, lines.join('\n'));
    return body;
  },
});

function fromAddress(url: string): Service {
  const { hostname } = new URL(url, location.href);
  if (hostname === 'api.web3forms.com') return web3forms(url);
  return hostname === 'formspree.io' ? formspree(url) : { url, bodyOf: labelled };
}

function fromProvider(service: FormService, isStatic?: boolean): Service | undefined {
  if (service.provider === 'formspree') return formspree(service.url);
  if (service.provider === 'web3forms') return web3forms(service.url, service.key);
  // A site that our host serves is not on Netlify, so the host takes its forms.
  return isStatic ? netlify(service.url) : undefined;
}

export function findService({ forms, staticHost }: Settings): Service | undefined {
  const service = forms?.service;
  if (!service) return undefined;
  return typeof service === 'string' ? fromAddress(service) : fromProvider(service, staticHost);
}
