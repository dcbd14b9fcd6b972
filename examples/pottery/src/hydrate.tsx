import { hydrateRoot } from 'react-dom/client';
import { App } from './app';

hydrateRoot(document.getElementById('app') as HTMLElement, <App path={location.pathname} />);
