import { useText } from '../../../adapters/react';
import { toNumber } from '../../../core/helpers/attributes';
import { type PopupOptions, toCssSize } from './options';

interface Props {
  options: PopupOptions;
  onDismiss(): void;
}

/** The mask and the dialog, under the names that sites' CSS expects. The content goes into `.data`. */
export function PopupFrame({ options, onDismiss }: Props) {
  const text = useText();
  const { animation = 'none', externalApp } = options;
  const classes = [
    'content' in options ? 'dmPopup' : 'dmPopupPage dmPopupInner',
    'noTitle dmPopup--visible',
    animation && animation !== 'none' && `animated ${animation}`,
    options.className,
  ];

  // The mask lies beside the dialog, so a drag from one to the other is a click on neither.
  // The second half of a double click on the opener does land here, and must not undo the first.
  const onMaskClick = ({ detail }: { detail: number }) => detail < 2 && onDismiss();

  return (
    <>
      <div
        id="dmPopupMask"
        className="dmPopupMask"
        aria-hidden="true"
        style={{ background: options.overlayColor || 'rgba(0,0,0,0.5)' }}
        onClick={onMaskClick}
      />
      <div
        id="dmPopup"
        className={classes.filter(Boolean).join(' ')}
        role="dialog"
        aria-modal="true"
        aria-label={options.title || text('popup.label', 'Popup')}
        style={{
          width: toCssSize(options.width, externalApp ? 940 : 700),
          height: toCssSize(options.height, externalApp ? 500 : 400),
          backgroundColor: options.backgroundColor,
          borderRadius: toNumber(options.borderRadius),
        }}
      >
        <button type="button" className="dmPopupClose" aria-label={text('popup.close', 'Close')} onClick={onDismiss}>
          ×
        </button>
        <div className="data" />
      </div>
    </>
  );
}
