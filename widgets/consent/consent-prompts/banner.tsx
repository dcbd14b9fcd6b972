import { useStore } from '@nanostores/react';
import { useText, useWidgetContext } from '../../../adapters/react';
import type { ConsentChoice } from '../../../core/types';
import { noticeMarkup } from '../shared/notice-markup';

export function Banner({ onChoose }: { onChoose(choice: ConsentChoice): void }) {
  const runtime = useWidgetContext();
  const text = useText();
  const state = useStore(runtime.consent.$state);
  const markup = noticeMarkup(runtime);
  const label = text('consent.label', 'Cookies');

  return (
    <section className="porchlight-consent" aria-label={label} tabIndex={-1}>
      <strong>{label}</strong>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the site's own markup */}
      {markup && <div dangerouslySetInnerHTML={{ __html: markup }} />}
      <p>
        {text('consent.question', 'May we load content and statistics from other companies? They may set cookies.')}
      </p>
      {state === 'granted' && <p>{text('consent.granted', 'You have accepted. Refusing reloads this page.')}</p>}
      {state === 'denied' && <p>{text('consent.denied', 'You have refused.')}</p>}
      <div className="porchlight-consent-choices">
        <button type="button" onClick={() => onChoose('denied')}>
          {text('consent.refuse', 'Refuse')}
        </button>
        <button type="button" onClick={() => onChoose('granted')}>
          {text('consent.accept', 'Accept')}
        </button>
      </div>
    </section>
  );
}
