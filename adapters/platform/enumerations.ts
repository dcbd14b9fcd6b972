// The platform's fixed sets of values. Nothing in the browser enforces a plan or a permission.

export type BillingPeriod = 'monthly' | 'yearly' | 'onetime';

export type SaleChannel = 'DM_DIRECT' | 'RESELLER';

export type PlanType =
  | 'NONE'
  | 'BASIC'
  | 'TEAM'
  | 'AGENCY'
  | 'AGENCY_PLUS'
  | 'CUSTOM_LITE'
  | 'CUSTOM_LITE_PLUS'
  | 'ENTERPRISE'
  | `${string}TRILOBITE${string}`
  | 'WHITE_LABEL';

/** The platform has more than these, so any other name is allowed too. */
export type Permission =
  'BLOG' | 'PAGES' | 'SEO' | 'STORE_MANAGER' | 'MANAGE_STAFF' | 'MANAGE_CUSTOMERS' | (string & {});

export type HeaderMode = 'fixed' | 'over' | 'bottom';

export const LOG_PRIORITIES = ['TRACE', 'DEBUG', 'INFO', 'WARN', 'ERROR'] as const;
export type LogPriority = (typeof LOG_PRIORITIES)[number];

/** Desktop, tablet and mobile. */
export type DeviceId = 0 | 1 | 2;

/** What kind of link led to a page. */
export const LINK_TYPES = { Home: 0, Nav: 1, Other: 2 } as const;
export type LinkType = (typeof LINK_TYPES)[keyof typeof LINK_TYPES];
