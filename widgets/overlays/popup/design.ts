import { toNumber } from '../../../core/helpers/attributes';
import { type PopupOptions, toCssSize } from './options';

/** The owner's design, as the dialog's classes and the styles of both parts, under the names that sites' CSS expects. */
export function designOf(options: PopupOptions) {
  const { animation, externalApp } = options;
  const radius = toNumber(options.borderRadius);
  const classes = [
    'content' in options ? 'dmPopup' : 'dmPopupPage dmPopupInner',
    'noTitle dmPopup--visible',
    animation && animation !== 'none' && `animated ${animation}`,
    options.className,
  ];
  return {
    className: classes.filter(Boolean).join(' '),
    mask: { background: options.overlayColor || 'rgba(0,0,0,0.5)' },
    dialog: {
      width: toCssSize(options.width, externalApp ? 940 : 700),
      height: toCssSize(options.height, externalApp ? 500 : 400),
      backgroundColor: options.backgroundColor ?? '',
      borderRadius: radius === undefined ? '' : `${radius}px`,
    },
  };
}
