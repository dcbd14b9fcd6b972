// What the shell around a page says, in each of the demo's languages.

const english = {
  name: 'Fernhill Pottery',
  titleSuffix: 'a Porchlight demo',
  menu: 'Menu',
  pages: 'Pages',
  call: 'Call the studio',
  disclaimer: 'A made-up studio that shows Porchlight at work. Nothing here is for sale.',
  backToTop: 'Back to top',
};

const arabic: typeof english = {
  name: 'خزف فيرنهيل',
  titleSuffix: 'موقع تجريبي',
  menu: 'القائمة',
  pages: 'الصفحات',
  call: 'اتصل بالورشة',
  disclaimer: 'ورشة خيالية أُعدّت للعرض فقط، ولا شيء هنا للبيع.',
  backToTop: 'العودة إلى الأعلى',
};

export const wordsOf = ({ language }: { language?: string }) => (language === 'ar' ? arabic : english);
