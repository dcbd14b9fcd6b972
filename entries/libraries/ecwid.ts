export { createStore as create } from '../../adapters/services/store';
