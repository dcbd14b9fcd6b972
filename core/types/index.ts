// All that the rest of the code knows of the core, apart from its helpers.

export type { Apps, ServiceMethods, Services } from '../../generated/public-types';
export type { Reply, RequestError, RequestOptions } from '../http/types';
export type { LayerOptions } from '../layers/types';
export type { Log, LogEntry, LogLevel } from '../log';
export type { Signals, Viewport, WindowSignal } from '../signals/window-signals';
export type { ConsentChoice, ThirdParty } from '../state/consent';
export type { EditorMode, Environment } from '../state/environment';
export type { Page, Site } from '../state/site';
export type { CookieStore } from '../storage';
export type { Translate } from '../strings';
export type * from './catalog';
export type * from './manifests';
export type * from './parameters';
export type * from './runtime';
export type * from './settings';
