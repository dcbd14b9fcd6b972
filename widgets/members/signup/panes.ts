import {
  LOG_IN_PATH,
  LONGEST_NAME,
  PASSWORD_LENGTH,
  RESET_PATH,
  SET_PASSWORD_PATH,
  SIGN_UP_PATH,
} from '../../../adapters/platform/members';
import type { Translate } from '../../../core/types';

/** Also the start of a pane's class names, as in `login-state` and `login-form`. */
export type PaneName = 'signup' | 'login' | 'reset-password' | 'set-password';

interface Field {
  label: string;
  name: string;
  autoComplete: string;
  type?: string;
  required?: boolean;
  minLength?: number;
  maxLength?: number;
}

export interface Pane {
  title: string;
  fields: Field[];
  action: string;
  path: string;
  /** What to say once a link is on its way. A pane without this logs the visitor in. */
  sent?: string;
  /** The other panes on offer, each with the words that lead there. */
  exits: [PaneName, string][];
}

export function describePanes(text: Translate): Record<PaneName, Pane> {
  const email = {
    label: text('members.email', 'Email'),
    name: 'email',
    type: 'email',
    autoComplete: 'email',
    required: true,
  };
  const password = { name: 'password', type: 'password', required: true, maxLength: PASSWORD_LENGTH.max };
  const name = { maxLength: LONGEST_NAME };
  const logIn = text('members.logIn', 'Log in');
  const signUp = text('members.signUp', 'Sign up');
  return {
    signup: {
      title: signUp,
      fields: [
        { ...name, label: text('members.firstName', 'First name'), name: 'firstName', autoComplete: 'given-name' },
        { ...name, label: text('members.lastName', 'Last name'), name: 'lastName', autoComplete: 'family-name' },
        email,
      ],
      action: signUp,
      path: SIGN_UP_PATH,
      sent: text('members.signUpSent', 'Check your email: a link to choose your password is on its way.'),
      exits: [['login', text('members.toLogIn', 'I already have an account')]],
    },
    login: {
      title: logIn,
      fields: [email, { ...password, label: text('members.password', 'Password'), autoComplete: 'current-password' }],
      action: logIn,
      path: LOG_IN_PATH,
      exits: [
        ['reset-password', text('members.toReset', 'I forgot my password')],
        ['signup', text('members.toSignUp', 'Create an account')],
      ],
    },
    'reset-password': {
      title: text('members.reset', 'Reset your password'),
      fields: [email],
      action: text('members.sendLink', 'Send me a link'),
      path: RESET_PATH,
      sent: text('members.resetSent', 'If that address has an account, a link is on its way to it.'),
      exits: [['login', text('members.back', 'Back to logging in')]],
    },
    'set-password': {
      title: text('members.choose', 'Choose a password'),
      fields: [
        {
          ...password,
          label: text('members.newPassword', 'New password ({min} characters or more)', PASSWORD_LENGTH),
          autoComplete: 'new-password',
          minLength: PASSWORD_LENGTH.min,
        },
      ],
      action: text('members.save', 'Save and log in'),
      path: SET_PASSWORD_PATH,
      exits: [
        ['reset-password', text('members.toNewLink', 'Send me a new link')],
        ['signup', text('members.toSignUp', 'Create an account')],
      ],
    },
  };
}

/** The field that a 400 names at the start of its message, and what to say about it. */
export function explainField({ fields }: Pane, reply: string, text: Translate) {
  const field = fields.find(({ name }) => reply.includes(`"${name}: `));
  if (!field) return undefined;
  const problem = reply.includes('is too common')
    ? text('members.commonPassword', 'That password is too easy to guess. Please choose another.')
    : text('members.invalidField', 'Please check this field: {field}', { field: field.label });
  return { problem, field: field.name };
}

export function explainRefusal(status: number | undefined, text: Translate): string | undefined {
  if (status === 400) return text('members.invalid', 'Please check what you typed.');
  if (status === 401) return text('members.wrong', 'The email or the password is wrong.');
  if (status === 410) return text('members.expired', 'This link has expired or has been used.');
  if (status === 429) return text('members.tooMany', 'Too many attempts. Please wait a minute.');
  return undefined;
}
