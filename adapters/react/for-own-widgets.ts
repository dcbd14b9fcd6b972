// What a user's widget gets of the page's renderer, through `porchlight/renderer`.
import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { jsx } from 'react/jsx-runtime';
import { createPortal, flushSync } from 'react-dom';
import { mountIsland } from './island';

export const startService = () => ({
  createContext,
  createPortal,
  flushSync,
  jsx,
  mountIsland,
  useCallback,
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
});
