// A small site whose sheets hold rules for now, for later and for never.
import { drawerMarkup, publishedPage } from '../support/pages';

const UNUSED = Array.from({ length: 500 }, (_, number) => `.never-${number}{top:${number}px}`).join('\n');

const pageOf = (alias, content, head = '') =>
  publishedPage({
    alias,
    head: `<link rel="stylesheet" href="/css/site.css"><style>.tie{color:teal}</style><link rel="stylesheet" href="/css/${alias}.css">${head}`,
    shell: drawerMarkup(),
    content: `<h1 class="tie" style="margin-top:90px">Page ${alias}</h1>${content}`,
    parameters: { AllowAjax: true },
  });

export const styledSite = (head) => ({
  'index.html': pageOf(
    'home',
    `<p class="tie shade">Tie</p><a href="/about/">About</a> <a href="/offer/" link_type="popup" popup_target="offer">Offer</a>
    <script>window.mark = () => document.querySelector('h1').classList.add('marked')</script>`,
    head,
  ),
  'about/index.html': pageOf('about', '<p class="elsewhere">Only here</p>'),
  'offer/index.html': pageOf('offer', '<p class="elsewhere">Half price</p>'),
  'css/site.css': `${UNUSED} .tie{color:red} .shade{background:url(../art/dot.svg)} .marked{font-style:italic}
    .elsewhere{letter-spacing:3px} .layout-drawer[open] a{font-weight:700}`,
  'css/home.css': 'h1{text-indent:7px}',
  'css/about.css': '.tie{color:navy}',
  'css/offer.css': '.elsewhere{word-spacing:5px}',
  'art/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
});

export const TEAL = 'rgb(0, 128, 128)';
