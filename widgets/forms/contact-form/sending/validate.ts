import { isEmailAddress } from '../../../../adapters/platform/forms';
import type { Translate } from '../../../../core/types';
import { type Field, isCheckable, isFileKey } from '../fields';

/** What is wrong with a field, in words. File fields are judged by their upload. */
export function findProblem({ controls, isRequired }: Field, text: Translate): string | undefined {
  const [control] = controls;
  if (control.disabled || isFileKey(control)) return undefined;

  if (isCheckable(control)) {
    if (!isRequired || controls.some((member) => isCheckable(member) && member.checked)) return undefined;
    if (control.type === 'radio') return text('form.chooseOne', 'Choose an option.');
    return controls.length > 1
      ? text('form.chooseSome', 'Choose at least one option.')
      : text('form.tick', 'Tick this box to continue.');
  }
  if ('selectedIndex' in control) {
    return isRequired && control.selectedIndex < 1 ? text('form.chooseOne', 'Choose an option.') : undefined;
  }

  const value = control.value.trim();
  if (control.type === 'email' && value) {
    return isEmailAddress(value) ? undefined : text('form.email', 'Enter an email address, like name@example.com.');
  }
  // The published pattern refuses numbers as people write them, such as (555) 010-0142.
  if (control.type === 'tel' && control.validity.patternMismatch) {
    return /\p{Nd}/u.test(value) ? undefined : text('form.phone', 'Enter a phone number.');
  }
  // Half a date, or letters in a number field, read as empty and would be dropped without a word.
  const { badInput, patternMismatch, rangeOverflow, rangeUnderflow } = control.validity;
  if (badInput || patternMismatch || rangeOverflow || rangeUnderflow) return control.validationMessage;
  return isRequired && !value ? text('form.required', 'Fill in this field.') : undefined;
}
