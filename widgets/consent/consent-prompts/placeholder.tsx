import type { MouseEvent } from 'react';
import { useText } from '../../../adapters/react';

export function Placeholder({ service, onLoad }: { service: string; onLoad(): void }) {
  const text = useText();

  function load(event: MouseEvent) {
    // The widget around it may be a link, or have a use of its own for clicks.
    event.preventDefault();
    event.stopPropagation();
    onLoad();
  }

  return (
    <div className="porchlight-consent">
      <p>{text('consent.placeholder', 'This comes from {service}, which may set cookies.', { service })}</p>
      <button type="button" onClick={load}>
        {text('consent.load', 'Load {service}', { service })}
      </button>
    </div>
  );
}
