import { createContext, forwardRef, type KeyboardEvent, useContext, useId } from 'react';
import { useControllable } from '../../../adapters/react/public/controllable';
import { classes, type PropsOn, Style } from '../../../adapters/react/public/parts';
import { all } from '../../../core/helpers/dom';
import css from './component.css?text';
import { takeTabKey } from './tab-keys';

/** A server must know which tab to show, so one of the two is needed. */
type Choice = { value: string; defaultValue?: never } | { defaultValue: string; value?: never };

export type TabsProps = Omit<PropsOn<'div', { onValueChange?(value: string): void }>, 'defaultValue'> & Choice;
export type TabListProps = PropsOn<
  'div',
  {
    /** Its name for screen readers. */
    label: string;
  }
>;
export type TabProps = PropsOn<'button', { value: string }>;
export type TabPanelProps = PropsOn<'div', { value: string }>;

const GroupContext = /* @__PURE__ */ createContext<
  { id: string; chosen: string; choose(value: string): void } | undefined
>(undefined);

function useTab(component: string, value: string) {
  const group = useContext(GroupContext);
  if (!group) throw new Error(`A ${component} must be inside Tabs`);
  // An id may hold no space.
  const id = `${group.id}-${encodeURIComponent(value)}`;
  return {
    tabId: `${id}-tab`,
    panelId: `${id}-panel`,
    isChosen: group.chosen === value,
    choose: () => group.choose(value),
  };
}

/** Holds a `TabList` of `Tab`s, and a `TabPanel` of the same `value` for each. Hidden panels stay mounted. */
export const Tabs = /* @__PURE__ */ forwardRef<HTMLDivElement, TabsProps>(function Tabs(
  { value, defaultValue = '', onValueChange, className, ...rest },
  ref,
) {
  const [chosen, choose] = useControllable("Tabs' `value`", value, defaultValue, onValueChange);
  return (
    <GroupContext.Provider value={{ id: useId(), chosen, choose }}>
      <Style name="tabs" css={css} />
      <div {...rest} ref={ref} className={classes('porchlight-tabs', className)} />
    </GroupContext.Provider>
  );
});

export const TabList = /* @__PURE__ */ forwardRef<HTMLDivElement, TabListProps>(function TabList(
  { label, className, onKeyDown, ...rest },
  ref,
) {
  function move(event: KeyboardEvent<HTMLDivElement>) {
    onKeyDown?.(event);
    const tabs = all('[role=tab]:not([disabled])', event.currentTarget);
    const from = tabs.indexOf(event.target as HTMLElement);
    const next = from < 0 || event.defaultPrevented ? undefined : takeTabKey(event, event.currentTarget, tabs, from);
    next?.click();
    next?.focus();
  }
  return (
    <div
      aria-label={label}
      {...rest}
      ref={ref}
      role="tablist"
      className={classes('porchlight-tab-list', className)}
      onKeyDown={move}
    />
  );
});

export const Tab = /* @__PURE__ */ forwardRef<HTMLButtonElement, TabProps>(function Tab(
  { value, className, onClick, ...rest },
  ref,
) {
  const { tabId, panelId, isChosen, choose } = useTab('Tab', value);
  return (
    <button
      {...rest}
      ref={ref}
      id={tabId}
      type="button"
      role="tab"
      aria-selected={isChosen}
      aria-controls={panelId}
      tabIndex={isChosen ? 0 : -1}
      className={classes('porchlight-tab', className)}
      data-state={isChosen ? 'active' : 'inactive'}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) choose();
      }}
    />
  );
});

export const TabPanel = /* @__PURE__ */ forwardRef<HTMLDivElement, TabPanelProps>(function TabPanel(
  { value, className, ...rest },
  ref,
) {
  const { tabId, panelId, isChosen } = useTab('TabPanel', value);
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel of plain text could not be reached otherwise
      tabIndex={0}
      {...rest}
      ref={ref}
      id={panelId}
      role="tabpanel"
      aria-labelledby={tabId}
      className={classes('porchlight-tab-panel', className)}
      data-state={isChosen ? 'active' : 'inactive'}
    />
  );
});
