import type { Members } from '../../widgets/members/session';

export { create } from '../../widgets/members/session';

declare module '../../core/types' {
  interface Libraries {
    members: Members;
  }
}
