import { mayDrawResults } from '../../../core/helpers/map-terms';
import type { Settings } from '../../../core/types';
import { widgets } from '../../../generated/catalog';
import { requirements } from '../../../generated/requirements';
import type { SourceDocument } from '../../pages/html/document';
import { attribute, type Element, matcherFor } from '../../pages/html/query';
import type { Note } from './report';

/** The builder's widget types that arrive fully drawn, and need no script. */
const NEED_NO_SCRIPT = new Set([
  ...['paragraph', 'image', 'graphic', 'shape', 'spacer', 'dDividerId', 'html', 'table', 'dListId', 'powered_by'],
  ...['dButtonLinkId', 'ButtonLinkId', 'dPageLinkId', 'clicktocall', 'emailextension', 'social_hub', 'open_hours'],
  // A menu without sub-menus is plain links, a map may be a button, and a site in one language has an empty switcher.
  ...['paypal', 'internal_blog_post', 'onelinksmenu', 'mapextension', 'multilingual'],
]);

const GOOGLE_ADVICE =
  "Google's terms forbid its geocoder's results on another vendor's map, so a map with only an address stays text. Give each place coordinates, or set another geocoder.";

const entries = widgets.map((entry) => ({
  ...entry,
  isRoot: matcherFor(entry.selector),
  isControl: entry.controls ? matcherFor(entry.controls) : () => false,
}));

const parentOf = ({ parentNode }: Element) => (parentNode && 'tagName' in parentNode ? parentNode : undefined);

/** The builder's widget that an element is, or is a part of. */
function typedRootOf(element: Element | undefined): Element | undefined {
  return !element || attribute(element, 'data-element-type') ? element : typedRootOf(parentOf(element));
}

function hasSetting(settings: Settings, path: string): boolean {
  const [name = '', ...within] = path.split('.');
  const value = Reflect.get(settings, name);
  return !!(within.length ? value?.[within.join('.')] : value);
}

/** Notes the catalog's widgets on a page, what they require, and the builder's widgets that none of them handles. */
export function checkWidgets({ elements }: SourceDocument, settings: Settings, note: Note): void {
  const handled = new Set<Element | undefined>();

  for (const { name, isRoot, isControl } of entries) {
    const roots = elements.filter(isRoot);
    if (!roots.length) continue;
    const requires = requirements[name] ?? {};
    if (!requires.isEffect)
      for (const part of [...roots, ...elements.filter(isControl)]) handled.add(typedRootOf(part));
    if (settings.disabledWidgets?.includes(name)) {
      note('widget', name, 'It is switched off by disabledWidgets.');
      continue;
    }
    note('widget', name);
    if (requires.server) note('needs-server', name, requires.server);
    if (requires.onlyWith && !roots.some(matcherFor(requires.onlyWith))) continue;
    if (requires.key && !requires.settings?.every((path) => hasSetting(settings, path)))
      note('needs-key', name, requires.key);
    if (requires.settings?.includes('tiles') && !mayDrawResults(settings)) note('needs-key', 'geocoder', GOOGLE_ADVICE);
    if (requires.consent) {
      const advice =
        settings.consent === 'opt-in'
          ? 'It waits until the visitor agrees.'
          : 'Set consent to "opt-in" if it must wait for agreement.';
      note('needs-consent', name, `May contact ${requires.consent}. ${advice}`);
    }
  }

  for (const element of elements) {
    const type = attribute(element, 'data-element-type');
    if (!type || NEED_NO_SCRIPT.has(type) || handled.has(element)) continue;
    note(
      'unknown-widget',
      type,
      'It stays as the builder drew it. Try it, and if it needs a script, add one with defineWidget.',
    );
  }
}
