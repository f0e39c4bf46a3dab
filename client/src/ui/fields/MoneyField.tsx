import { type ChangeEvent, type ComponentProps, type ReactNode, useRef } from 'react';
import { MOST_DIGITS, readMoney, withThousands } from '@contract/numbers';
import { Field, type FieldProps } from './Field';
import {
  notesOf,
  type NumberBox,
  type NumberControl,
  type NumberInputProps,
  useNumberBox,
  WithNumberNote,
} from './NumberBox';
import './MoneyField.css';

const withoutDots = (text: string): string => text.replaceAll('.', '');

/** The place in the text that has this many characters after it, not counting dots. */
function placeBefore(text: string, count: number): number {
  let place = text.length;
  while (place > 0 && withoutDots(text.slice(place)).length < count) place -= 1;
  return place;
}

/** The text after an edit, less the dots that the box had put in. A dot that was typed or pasted stays. */
function withoutOwnDots({ data, inputType }: InputEvent, box: HTMLInputElement): string {
  if (inputType?.startsWith('delete')) return withoutDots(box.value);
  const end = box.selectionEnd ?? box.value.length;
  const before = box.value.slice(0, end);
  if (!data || !before.endsWith(data)) return box.value;
  return withoutDots(before.slice(0, -data.length)) + data + withoutDots(box.value.slice(end));
}

/** Groups digits while they are typed. Once anything else is typed, the text is left as it is. */
function useMoneyBox(control: NumberControl): NumberBox {
  const box = useNumberBox(control, withThousands, { unit: 'đ', showsUnit: false });
  const isAsTyped = useRef(false);

  const onChange = ({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    const edit = nativeEvent as InputEvent;
    const hasOwnDots = !box.problem && (box.isFinished || !isAsTyped.current);
    const typed = hasOwnDots ? withoutOwnDots(edit, target) : target.value;
    const isDigits = /^\d*$/.test(typed) && typed.length <= MOST_DIGITS;
    const text = isDigits ? withThousands(typed) : typed;
    isAsTyped.current = !isDigits;

    if (text !== target.value) {
      const afterCaret = withoutDots(target.value.slice(target.selectionEnd ?? 0)).length;
      const place = placeBefore(text, afterCaret);
      // Before the box's own dot, so that Backspace gets past it.
      const caret = isDigits && text[place - 1] === '.' ? place - 1 : place;
      // Set here, since React setting it would send the caret to the end.
      target.value = text;
      target.setSelectionRange(caret, caret);
    }
    box.setText(text, readMoney(typed));
  };

  return { ...box, attributes: { ...box.attributes, inputMode: 'numeric', onChange } };
}

function InputWithCurrency(input: ComponentProps<'input'>): ReactNode {
  return (
    <span className="money-input">
      <input {...input} />
      <span className="muted" aria-hidden>
        đ
      </span>
    </span>
  );
}

/** A `MoneyField` without a label, for a row of a list. */
export function MoneyInput({ value, onChange, ...input }: NumberInputProps): ReactNode {
  const box = useMoneyBox({ value, onChange });
  return (
    <WithNumberNote box={box}>
      {(attributes) => <InputWithCurrency {...box.attributes} {...input} {...attributes} />}
    </WithNumberNote>
  );
}

/** Whole đồng. Its form is not saved while the text cannot be read. */
export function MoneyField(props: FieldProps & NumberInputProps): ReactNode {
  const { label, error, hint, value, onChange, ...input } = props;
  const box = useMoneyBox({ value, onChange });
  return (
    <Field label={label} {...notesOf(box, { error, hint })}>
      {(attributes) => <InputWithCurrency {...box.attributes} {...attributes} {...input} />}
    </Field>
  );
}
