import { forwardRef, type ReactNode, useEffect, useRef, useState } from 'react';
import { session } from '../../../adapters/package/storage';
import { NO_SCRIPT_PATH } from '../../../adapters/platform/no-script-path';
import { type Failing, useBehaviour } from '../../../adapters/react/public/behaviour';
import { classes, type PropsOn, useSharedRef } from '../../../adapters/react/public/parts';
import { useOptions, useText } from '../../../adapters/react/public/provider';
import { useIsHydrated, useLatest } from '../../../adapters/react/public/sources';
import { onAbort } from '../../../core/helpers/scope';
import css from './contact-form.css?text';
import { keepDraft } from './draft';
import { sendOnDemand } from './on-demand';
import { readPlainFields } from './plain-fields';
import type { ComponentForm } from './sending/for-component';

export type ContactFormState = 'editing' | 'sending' | 'failed' | 'sent';

interface OwnProps extends Failing {
  /** Where the fields are posted, under their names. Default: the Porchlight host, or the `forms` setting's service. */
  action?: string;
  /** The subject of the host's mail. */
  subject?: string;
  /** Adds the captcha of the `captcha` setting. It is the host that verifies it, so give no `action`. */
  captcha?: boolean;
  /** Checks of your own, after the fields' attributes. Return a message for each field that is wrong, by its name. */
  validate?(data: FormData): Record<string, string | undefined> | undefined;
  /** The server has the message. */
  onSent?(data: FormData): void;
  onStateChange?(state: ContactFormState): void;
  /** Takes the form's place once it is sent. Default: a line of thanks. */
  thanks?: ReactNode;
  method?: never;
}

export type ContactFormProps = PropsOn<'form', OwnProps>;

/**
 * A form around fields of your own, controlled or not. It keeps a draft, says what is wrong in words, and sends
 * each message once however often it is tried. Without scripts it is an ordinary form.
 */
export const ContactForm = /* @__PURE__ */ forwardRef<HTMLFormElement, ContactFormProps>(function ContactForm(
  {
    action,
    subject = '',
    captcha,
    validate,
    onSent,
    onStateChange,
    thanks,
    onError,
    onSubmit,
    className,
    style,
    children,
    ...rest
  },
  ref,
) {
  const [own, attach] = useSharedRef(ref);
  const [state, setState] = useState<ContactFormState>('editing');
  const latest = useLatest({ validate, onSent, onStateChange });
  const submit = useRef<() => void>(undefined);
  const outcome = useRef<HTMLDivElement>(null);
  const { settings, nonce } = useOptions();
  const host = settings?.forms?.host?.replace(/\/$/, '') ?? '';
  const text = useText();
  const formId = rest.id ?? rest.name;

  useBehaviour(
    { name: 'ContactForm', onError },
    (context) => {
      const form = own.current as HTMLFormElement;
      const fields = () => readPlainFields(form, !action);
      const names = fields().map(({ controls }) => controls[0].name);
      if (
        process.env.NODE_ENV !== 'production' &&
        form.querySelector(
          'input:not([name],[type=submit],[type=button],[type=reset]),textarea:not([name]),select:not([name])',
        )
      )
        console.warn('[porchlight] A field in a ContactForm has no `name`, so it will not be sent.');
      // Two forms in a page must share neither their drafts nor their messages' ids.
      const draft = keepDraft(formId ?? [action, subject, ...names].join(), form, fields, { ...context, session });
      const show = (shown: ContactFormState, until: AbortSignal) => {
        setState(shown);
        onAbort(until, () => setState('editing'));
      };
      const skin: ComponentForm = {
        action,
        formId: formId ?? 'contact',
        fields,
        settings,
        nonce,
        validate: (data) => latest.current.validate?.(data),
        onSending: (isSending) => setState(isSending ? 'sending' : 'editing'),
        showFailure: (until) => show('failed', until),
        onSent(data, until) {
          show('sent', until);
          latest.current.onSent?.(data);
        },
      };
      const loadSender = () =>
        import('./sending/for-component').then(
          ({ createComponentSender }) =>
            () =>
              createComponentSender(form, draft, skin, context),
        );
      context.addStyle(css);
      submit.current = sendOnDemand(form, draft, { loadSender, showFailure: skin.showFailure }, context);
      onAbort(context.signal, () => (submit.current = undefined));
    },
    [action, formId, settings],
  );

  const reported = useRef(state);
  useEffect(() => {
    if (reported.current === state) return;
    reported.current = state;
    latest.current.onStateChange?.(state);
    // The button that had the focus is gone.
    if (state === 'sent') outcome.current?.focus();
    if (state === 'failed') outcome.current?.scrollIntoView({ block: 'nearest' });
  }, [state, latest]);

  return (
    <>
      <form
        {...rest}
        {...(captcha && { captcha: 'true' })}
        ref={attach}
        method="post"
        action={action ?? host + NO_SCRIPT_PATH}
        noValidate={useIsHydrated()}
        className={classes('porchlight-form', className)}
        style={state === 'sent' ? { ...style, display: 'none' } : style}
        data-state={state}
        onSubmit={(event) => {
          onSubmit?.(event);
          if (event.defaultPrevented || !submit.current) return;
          event.preventDefault();
          submit.current();
        }}
      >
        {/* By this name the host knows a post that no script has sent. */}
        {!action && <input type="hidden" name="dmformsubject" value={subject} />}
        {children}
        {state === 'failed' && (
          <div ref={outcome} role="alert" className="porchlight-form-failure">
            {text('form.failed', 'Your message was not sent.')}
          </div>
        )}
      </form>
      {state === 'sent' && (
        <div ref={outcome} role="status" tabIndex={-1} className="porchlight-form-thanks">
          {thanks ?? text('form.sent', 'Thank you. Your message was sent.')}
        </div>
      )}
    </>
  );
});
