import { createContext, forwardRef, type ReactNode, useContext, useEffect, useId, useRef } from 'react';
import { useControllable } from '../../../adapters/react/public/controllable';
import { classes, type PropsOn, Style } from '../../../adapters/react/public/parts';
import css from './component.css?text';
import { fold } from './fold';

export type AccordionProps = PropsOn<
  'div',
  {
    /** The values of the items that are open. */
    value?: readonly string[];
    defaultValue?: readonly string[];
    onValueChange?(value: string[]): void;
    /** Lets several items be open at once. */
    multiple?: boolean;
    /** The level of the items' headings. Default 3. */
    headingLevel?: 2 | 3 | 4 | 5 | 6;
  }
>;

export type AccordionItemProps = PropsOn<
  'div',
  {
    /** Names it in the accordion's `value`. An item that you never open yourself needs none. */
    value?: string;
    title: ReactNode;
    disabled?: boolean;
  }
>;

interface Group {
  open: readonly string[];
  toggle(item: string): void;
  headingLevel: NonNullable<AccordionProps['headingLevel']>;
}

const GroupContext = /* @__PURE__ */ createContext<Group | undefined>(undefined);

/** Sections that open and close. Put `AccordionItem`s in it, at any depth. */
export const Accordion = /* @__PURE__ */ forwardRef<HTMLDivElement, AccordionProps>(function Accordion(
  { value, defaultValue = [], onValueChange, multiple, headingLevel = 3, className, ...rest },
  ref,
) {
  const [open, setOpen] = useControllable(
    "Accordion's `value`",
    value as string[] | undefined,
    [...defaultValue],
    onValueChange,
  );
  const toggle = (item: string) =>
    setOpen(open.includes(item) ? open.filter((other) => other !== item) : [...(multiple ? open : []), item]);
  return (
    <GroupContext.Provider value={{ open, toggle, headingLevel }}>
      <Style name="accordion" css={css} />
      <div {...rest} ref={ref} className={classes('porchlight-accordion', className)} />
    </GroupContext.Provider>
  );
});

export const AccordionItem = /* @__PURE__ */ forwardRef<HTMLDivElement, AccordionItemProps>(function AccordionItem(
  { value, title, disabled, className, children, ...rest },
  ref,
) {
  const group = useContext(GroupContext);
  if (!group) throw new Error('An AccordionItem must be inside an Accordion');
  const id = useId();
  const isOpen = group.open.includes(value ?? id);
  const state = isOpen ? 'open' : 'closed';
  const Heading = `h${group.headingLevel}` as const;
  const panel = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(isOpen);

  useEffect(() => {
    if (wasOpen.current !== isOpen && panel.current) fold(panel.current, isOpen);
    wasOpen.current = isOpen;
  }, [isOpen]);

  return (
    <div {...rest} ref={ref} className={classes('porchlight-accordion-item', className)} data-state={state}>
      <Heading className="porchlight-accordion-heading">
        <button
          type="button"
          className="porchlight-accordion-trigger"
          aria-expanded={isOpen}
          aria-controls={id}
          disabled={disabled}
          onClick={() => group.toggle(value ?? id)}
        >
          {title}
        </button>
      </Heading>
      <div ref={panel} id={id} className="porchlight-accordion-panel" data-state={state}>
        <div className="porchlight-accordion-content">{children}</div>
      </div>
    </div>
  );
});
