import type { AppEntry, WidgetEntry } from '../../core/types';

const PARENT_LINK = '.unifiednav__item_has-sub-nav,.hasdmSub>a';

export const widgets: WidgetEntry[] = [
  {
    name: 'drawer',
    selector: '.layout-drawer',
    when: 'ready',
    controls: '.layout-drawer-hamburger,.hamburgerButton',
    needs: ['layers'],
  },
  { name: 'layout', selector: '#dmRoot', when: 'ready' },
  { name: 'back-to-top', selector: '#dmBackToTop', when: 'scroll', needs: ['signals'] },
  // Copies of a header or a nav that are hidden on this device never become visible, and so cost nothing.
  {
    name: 'scrolled-header',
    selector: '[data-scrollable-target],[data-changeable-on-scroll]',
    when: 'visible',
    needs: ['signals'],
  },
  { name: 'sub-menu', selector: PARENT_LINK, when: 'visible', controls: PARENT_LINK },
  {
    name: 'language-switcher',
    selector: '.multilingualWidget .current-language',
    when: 'visible',
    controls: '.current-language',
  },
  { name: 'sidebar', selector: '#sidebarHamburger', when: 'ready', controls: '#sidebarHamburger' },
  { name: 'inner-bar', selector: '#innerBar:not(.dmDisplay_None),a.dmHome', when: 'ready' },
  {
    name: 'slide-nav',
    selector: '#slideDownNav,#slideUpNav,#dmSlideRightNavLeft,.popupNavMain',
    when: 'ready',
    controls: '#slideDownTrigger,.slideDownTrigger,#toggleMenuTrigger',
    needs: ['layers'],
  },
];

export const occasional: WidgetEntry[] = [
  { name: 'mega-menu', selector: '#multi-mega-menu,#mega-menu', when: 'ready' },
  { name: 'nav-list', selector: '#dmNav', when: 'ready' },
  { name: 'links-menu', selector: '.desktopNavWrapper', when: 'ready' },
  { name: 'floating-nav', selector: '#upperFloatingNav', when: 'ready' },
];

export const apps: AppEntry[] = [{ name: 'layout' }, { name: 'anchors' }];
