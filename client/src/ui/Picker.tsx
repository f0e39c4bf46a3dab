import * as Popover from '@radix-ui/react-popover';
import { type ReactNode, useState } from 'react';
import { lazy } from '@/lib/lazy';
import { textOf } from '@contract/message-text';
import type { Words } from '@contract/messages';
import type { ListProps, Option } from './Option';
import './Floating.css';
import './Picker.css';

/** Fetched just after the first page is drawn. */
export const OptionList = lazy(() => import('./OptionList'));

interface PickerProps<Value extends string> extends ListProps<Value> {
  staysOpen?: boolean;
  /** The button that opens it. */
  children: ReactNode;
}

export const labelled = <Value extends string>(
  values: readonly Value[],
  labels: Record<Value, Words>,
): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: textOf(labels[value]) }));

export const named = (items: readonly { id: string; name: string }[] = []): Option[] =>
  items.map(({ id, name }) => ({ value: id, label: name }));

export const toggled = <Value,>(values: readonly Value[], value: Value): Value[] =>
  values.includes(value) ? values.filter((each) => each !== value) : [...values, value];

export const textOfChosen = ({ label, hint, isPerson }: Option): string =>
  isPerson && hint ? `${label} (${hint})` : label;

/** A searchable list in a popover. Every select and filter is one of these. */
export function Picker<Value extends string>({ children, ...list }: PickerProps<Value>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const pick = (value: Value): void => {
    if (!list.staysOpen) setIsOpen(false);
    list.onPick(value);
  };
  return (
    <Popover.Root open={isOpen} onOpenChange={setIsOpen} modal>
      <Popover.Trigger asChild>{children}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="floating picker"
          aria-label={list.label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <OptionList {...list} onPick={(value) => pick(value as Value)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
