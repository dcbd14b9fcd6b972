import { useId, useRef, useState } from 'react';
import { Phrase, useText, useWidgetContext } from '../../../adapters/react';
import type { RequestError } from '../../../core/types';
import { explainField, explainRefusal, type Pane, type PaneName } from './panes';

interface Props {
  name: PaneName;
  pane: Pane;
  /** Carried from pane to pane, so that it is typed once. */
  email: { current: string };
  token?: string;
  /** Resolves with whether the session has taken hold. */
  onLoggedIn(): Promise<boolean>;
}

export function PaneForm({ name, pane, email, token, onLoggedIn }: Props) {
  const runtime = useWidgetContext();
  const text = useText();
  const id = useId();
  const isSending = useRef(false);
  const [outcome, setOutcome] = useState<{ busy?: boolean; problem?: string; field?: string; sent?: string }>({});

  async function send(form: HTMLFormElement) {
    const json = { ...Object.fromEntries(new FormData(form)), token, page: location.pathname };
    const reply = await runtime.request(pane.path, { method: 'post', json, throwError: true });
    if (!JSON.parse(reply.text).ok) throw new Error('the server did not confirm it');
    if (pane.sent) return { sent: pane.sent };
    if (await onLoggedIn()) return {};
    return { problem: text('members.noCookies', 'We could not log you in. Please allow cookies for this site.') };
  }

  function explain(error: RequestError, form: HTMLFormElement) {
    const fault = error.reply?.status === 400 && explainField(pane, error.reply.text, text);
    if (fault) {
      form.querySelector<HTMLElement>(`[name=${fault.field}]`)?.focus();
      return fault;
    }
    const problem = explainRefusal(error.reply?.status, text);
    if (!problem && error.reason !== 'aborted') runtime.log.warn(`${pane.path} failed`, error);
    return { problem: problem ?? text('members.failed', 'Something went wrong. Please try again.') };
  }

  async function submit(form: HTMLFormElement) {
    if (isSending.current || runtime.$environment.get() !== 'live') return;
    isSending.current = true;
    setOutcome({ busy: true });
    setOutcome(await send(form).catch((error) => explain(error, form)));
    isSending.current = false;
  }

  return (
    <form
      className={`${name}-form`}
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {pane.fields.map(({ label, ...input }) => (
        <div key={input.name} className="member-field">
          <label htmlFor={id + input.name}>{label}</label>
          <input
            id={id + input.name}
            {...input}
            {...(outcome.field === input.name && { 'aria-invalid': true, 'aria-describedby': `${id}problem` })}
            {...(input.name === 'email' && {
              defaultValue: email.current,
              onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
                email.current = currentTarget.value;
              },
            })}
          />
        </div>
      ))}
      <button type="submit" aria-disabled={!!outcome.busy}>
        {pane.action}
      </button>
      <p role="alert" id={`${id}problem`}>
        <Phrase>{outcome.problem}</Phrase>
      </p>
      <p role="status">
        <Phrase>{outcome.sent}</Phrase>
      </p>
    </form>
  );
}
