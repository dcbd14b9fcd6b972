import { createContext, type ReactNode, useContext, useMemo } from 'react';
import type { Settings, Translate } from '../../../core/types';
import { inEnglish } from '../../package/context';
import { useRuntime, useStore } from './sources';

export interface PorchlightProviderProps {
  /** The components' words in the page's language, by key, such as `slider.next`. The rest stay as they were. */
  strings?: Record<string, string>;
  /** As in a site's config. They win over those of the page's runtime. */
  settings?: Pick<
    Settings,
    'forms' | 'captcha' | 'tiles' | 'geocoder' | 'consent' | 'members' | 'parameters' | 'commonProps'
  >;
  /** For the components' `style` elements, under a content security policy. */
  nonce?: string;
  children?: ReactNode;
}

type Options = Omit<PorchlightProviderProps, 'children'>;

const OptionsContext = /* @__PURE__ */ createContext<Options>({});

export const useOptions = () => useContext(OptionsContext);

/** The same object for as long as its content is the same, so that props can be written inline. */
export function useByContent<Value>(value: Value): Value {
  const json = JSON.stringify(value);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the text stands for the value
  return useMemo(() => value, [json]);
}

/** Optional. It gives the components below it their words and settings, over those of any provider above. */
export function PorchlightProvider({ strings, settings, nonce, children }: PorchlightProviderProps): ReactNode {
  const outer = useOptions();
  const merged = useByContent((settings ?? outer.settings) && { ...outer.settings, ...settings });
  const options = useByContent({
    strings: { ...outer.strings, ...strings },
    settings: merged,
    nonce: nonce ?? outer.nonce,
  });
  return <OptionsContext.Provider value={options}>{children}</OptionsContext.Provider>;
}

/** The provider's words, or else the runtime's, or else English. It is a new function whenever those change. */
export function useText(): Translate {
  const { strings } = useOptions();
  const runtime = useRuntime();
  const language = useStore(runtime?.$page, undefined)?.language;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the runtime's words go by the language
  return useMemo(
    () => (key, english, values) => {
      const own = strings?.[key];
      return own === undefined && runtime ? runtime.text(key, english, values) : inEnglish(key, own ?? english, values);
    },
    [strings, runtime, language],
  );
}
