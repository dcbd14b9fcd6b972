// The `porchlight` package export. The references bring in the names that `load` and `open` take.
/// <reference path="./libraries/collections.ts" preserve="true" />
/// <reference path="./libraries/members.ts" preserve="true" />
/// <reference path="../widgets/overlays/notification-bar/options.ts" preserve="true" />
/// <reference path="../widgets/overlays/popup/options.ts" preserve="true" />
/// <reference path="../widgets/places/map/options.ts" preserve="true" />

export { defineWidget, getRuntime, load, onRuntime, type WidgetDefinition } from '../adapters/package/runtime';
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
export type { Device, Environment, Mount, Page, Runtime, Settings, Site, WidgetContext } from '../core/types';
export type { CustomWidget, CustomWidgetApi, CustomWidgetData } from '../widgets/custom/shared/types';
export type { CollectionsApi, QueryBuilder } from '../widgets/listings/collections/query-builder';
export type { LoggedInMember, LoggedInUser } from '../widgets/members/session/shapes';
export type { PageRecord } from '../widgets/navigation/router/record';
