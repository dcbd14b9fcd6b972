import { createStore } from '../../core/storage';

export const session = /* @__PURE__ */ createStore('sessionStorage');
