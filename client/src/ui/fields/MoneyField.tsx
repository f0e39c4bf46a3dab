import { type ChangeEvent, type ComponentProps, type ReactNode, useRef } from 'react';
import { MOST_DIGITS, readMoney, thousandsMark, withThousands } from '@contract/numbers';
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

const withoutMarks = (text: string): string => text.replaceAll(thousandsMark(), '');

/** The place in the text that has this many characters after it, not counting thousands marks. */
function placeBefore(text: string, count: number): number {
  let place = text.length;
  while (place > 0 && withoutMarks(text.slice(place)).length < count) place -= 1;
  return place;
}

/** The text after an edit, less the marks that the box had put in. A mark that was typed or pasted stays. */
function withoutOwnMarks({ data, inputType }: InputEvent, box: HTMLInputElement): string {
  if (inputType?.startsWith('delete')) return withoutMarks(box.value);
  const end = box.selectionEnd ?? box.value.length;
  const before = box.value.slice(0, end);
  if (!data || !before.endsWith(data)) return box.value;
  return withoutMarks(before.slice(0, -data.length)) + data + withoutMarks(box.value.slice(end));
}

/** Groups digits while they are typed. Once anything else is typed, the text is left as it is. */
function useMoneyBox(control: NumberControl): NumberBox {
  const box = useNumberBox(control, withThousands, { unit: 'đ', showsUnit: false });
  const isAsTyped = useRef(false);

  const onChange = ({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    const edit = nativeEvent as InputEvent;
    const hasOwnMarks = !box.problem && (box.isFinished || !isAsTyped.current);
    const typed = hasOwnMarks ? withoutOwnMarks(edit, target) : target.value;
    const isDigits = /^\d*$/.test(typed) && typed.length <= MOST_DIGITS;
    const text = isDigits ? withThousands(typed) : typed;
    isAsTyped.current = !isDigits;

    if (text !== target.value) {
      const afterCaret = withoutMarks(target.value.slice(target.selectionEnd ?? 0)).length;
      const place = placeBefore(text, afterCaret);
      // Before the box's own mark, so that Backspace gets past it.
      const caret = isDigits && text[place - 1] === thousandsMark() ? place - 1 : place;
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
