import type { LoggedInMember } from '../session/shapes';

export const nameOf = ({ memberInfo: { firstname, lastname, email = '' } }: LoggedInMember) =>
  [firstname, lastname].filter(Boolean).join(' ') || email;
