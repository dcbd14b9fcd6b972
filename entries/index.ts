// The `porchlight` package export.
export {
  type ComponentWidgetDefinition,
  defineWidget,
  type WidgetComponentProps,
  type WidgetDefinition,
} from '../adapters/package/define-widget';
export { getRuntime, load, loadRuntime, onRuntime } from '../adapters/package/runtime';
export type { DmApi, EventKey, EventName, EventValue, ExternalApp } from '../adapters/page/dm-api-types';
export { EVENTS } from '../adapters/page/event-names';
export type { Query, QueryResult, Row } from '../adapters/platform/collections';
export type {
  BillingPeriod,
  DeviceId,
  HeaderMode,
  LinkType,
  LogPriority,
  Permission,
  PlanType,
  SaleChannel,
} from '../adapters/platform/enumerations';
export type { ContentLibrary, NavItem } from '../adapters/platform/site-data';
export type { VisitReport } from '../adapters/platform/vitals';
export type {
  AppOptions,
  Device,
  Environment,
  Mount,
  Page,
  Runtime,
  Services,
  Settings,
  Site,
  WidgetContext,
} from '../core/types';
export type { CustomWidget, CustomWidgetApi, CustomWidgetData } from '../widgets/custom/shared/types';
export type { CollectionsApi, QueryBuilder } from '../widgets/listings/shared/query-builder';
export type { LoggedInMember, LoggedInUser } from '../widgets/members/session/shapes';
export type { PageRecord } from '../widgets/navigation/router/record';
