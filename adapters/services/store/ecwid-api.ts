// The part of Ecwid's storefront API that we use.

interface EcwidEvent<Value> {
  add(listener: (value: Value) => void): void;
}

interface Cart {
  productsQuantity: number;
  items?: { quantity: number; product?: { id: number } }[];
}

export type WidgetType = 'ProductBrowser' | 'SearchWidget' | 'CategoriesV2';

export interface EcwidApi {
  OnAPILoaded: EcwidEvent<void>;
  OnPageLoaded: EcwidEvent<{ type: string; orderNumber?: number | string } | undefined>;
  OnCartChanged: EcwidEvent<Cart | null>;
  OnOrderPlaced: EcwidEvent<{ orderNumber?: number | string } | undefined>;
  openPage(page: string): void;
  init?(): void;
  destroy(): void;
}

declare global {
  interface Window {
    Ecwid?: EcwidApi;
    ecwid_script_defer?: boolean;
    ecwid_dynamic_widgets?: boolean;
    ecwid_ProductBrowserURL?: string;
    ecwid_onBodyDone?(): void;
    _xnext_initialization_scripts?: { widgetType: WidgetType; id: string; arg: string[] }[];
  }
}
