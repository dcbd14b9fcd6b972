// Answers as an owner reads them, in a mail or a terminal.
import { isEmailAddress } from '../../../adapters/platform/forms';
import { oneLine } from '../../text/one-line';
import type { Submission } from './submissions';

const LONGEST_ADDRESS = 254;
const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;

/** Without the colon and the mark of a required field. */
export const readableLabel = (label: string) =>
  oneLine(label).replace(/^[* ]{1,3}|[:：* ]{1,6}$/g, '') || oneLine(label);

/** Every line after a value's first gets `margin`, so that none can pass for another field. */
export const answerLines = (label: string, value: string, margin: string) =>
  `${readableLabel(label)}: ${value.split(LINE_BREAK).map(oneLine).join(`\n${margin}`)}`;

export const visitorsAddress = ({ answers }: Submission) =>
  answers.find(
    ({ type = 'email', value }) => type === 'email' && value.length <= LONGEST_ADDRESS && isEmailAddress(value),
  )?.value;
