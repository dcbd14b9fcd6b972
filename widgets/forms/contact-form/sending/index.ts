import type { WidgetContext } from '../../../../core/types';
import type { Draft } from '../draft';
import { readFields } from '../fields';
import { showFailure } from '../outcome';
import { deliver } from './deliver';
import { buildPayload } from './payload';
import { createProblems } from './problems';
import { createSender, type SenderSkin } from './sender';
import { reportSuccess, showSuccess } from './success';
import { findProblem } from './validate';

function forBuildersForm(root: HTMLElement, form: HTMLFormElement, draft: Draft, runtime: WidgetContext) {
  const skin: SenderSkin = {
    root,
    fields: () => readFields(form),
    findProblem: (field) => findProblem(field, runtime.text),
    problems: createProblems(runtime.signal),
    buildPayload: () => buildPayload(root, form, readFields(form)),
    deliver: (delivery) => deliver(delivery, runtime),
    showFailure: (until) => showFailure(root, until, runtime),
    succeed(payload, until) {
      reportSuccess(root, payload, runtime);
      if (!runtime.signal.aborted) showSuccess(root, form, until, runtime);
    },
  };
  return createSender(form, draft, skin, runtime);
}

export const startService = () => ({ createSender: forBuildersForm });
