// The types that 0.1.0 exported, which must go on compiling. Never remove one here; a new name needs no entry.
export type {
  BillingPeriod,
  CollectionsApi,
  ContentLibrary,
  CustomWidget,
  CustomWidgetApi,
  CustomWidgetData,
  Device,
  DeviceId,
  DmApi,
  Environment,
  EventKey,
  EventName,
  EventValue,
  ExternalApp,
  HeaderMode,
  LinkType,
  LoggedInMember,
  LoggedInUser,
  LogPriority,
  Mount,
  NavItem,
  Page,
  PageRecord,
  Permission,
  PlanType,
  Query,
  QueryBuilder,
  QueryResult,
  Row,
  Runtime,
  SaleChannel,
  Settings,
  Site,
  WidgetContext,
  WidgetDefinition,
} from 'porchlight';
export type {
  Baseline,
  BudgetFailure,
  BudgetOptions,
  BudgetReport,
  Budgets,
  BuildOptions,
  BuildSummary,
  CheckOptions,
  Config,
  Finding,
  FindingKind,
  PageBudget,
  PageResult,
  Report,
  RunningServer,
  ServeOptions,
} from 'porchlight/host';
export type { CollectionState, PopupProps } from 'porchlight/react';

import type { Settings } from 'porchlight';

export type ReleasedSettings = Pick<
  Settings,
  | 'renderer'
  | 'consent'
  | 'logLevel'
  | 'strings'
  | 'disabledWidgets'
  | 'parameters'
  | 'commonProps'
  | 'exported'
  | 'staticHost'
  | 'onlyEverydayWidgets'
  | 'siteRoot'
  | 'pageFile'
  | 'members'
>;
