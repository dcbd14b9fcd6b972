export type Device = 'mobile' | 'tablet' | 'desktop';

export interface NavigationAreaParameters {
  /** Items shown before "More". A negative number means all of them. */
  NavbarSize: number;
  ShowBackToHomeOnInnerPages: boolean;
  MoreButtonText: string;
  LessButtonText: string;
  NavbarSelector?: string;
  SubNavbarSelector?: string;
  BlockContainerSelector?: string;
  NavbarLiveHomePage?: string | null;
}

/** The page's `Parameters`. The builder writes an unset value as `null`, `''` or the string `'null'`. */
export interface SiteParameters {
  NavigationAreaParams: NavigationAreaParameters;
  SiteAlias?: string;
  SiteId?: string;
  SiteType?: string;
  AccountUUID?: string;
  ExternalUid?: string | null;
  planID?: string;
  HomeUrl?: string;
  HomeLinkText?: string;
  CurrentPageUrl?: string;
  InitialPageAlias?: string;
  DefaultPageAlias?: string;
  IsCurrentHomePage?: boolean;
  pageType?: string;
  AllowAjax?: boolean;
  CacheSize?: number;
  NavItems?: string;
  currentLanguage?: string;
  currentLocale?: string;
  IsSiteMultilingual?: boolean;
  ThemeVersion?: string;
  LayoutID?: Partial<Record<Device, number>>;
  LayoutVariationID?: Partial<Record<Device, number>>;
  WidgetStyleID?: string | null;
  sidebarPosition?: string;
  isFlexSite?: boolean;
  isRuntimeServer?: boolean;
  isInEditor?: boolean;
  RemoveDID?: boolean;
  HasCustomDomain?: boolean;
  NotificationSubDomain?: string;
  showCookieNotification?: boolean;
  cookiesNotificationMarkup?: string;
  disableTracking?: boolean;
  StoreId?: string;
  StorePageAlias?: string;
  hasNativeStore?: boolean;
  ecwidScriptUrl?: string;
  DynamicPageInfo?: { isDynamicPage?: boolean; base64JsonRowData?: string };
}
