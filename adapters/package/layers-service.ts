// For a component that loads the stack late. Bundlers warn of a file that is imported both late and outright.
import { setInert } from '../../core/layers/inert-queue';
import { openLayer } from './layers';

export const startService = () => ({ openLayer, setInert });
