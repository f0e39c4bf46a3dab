import { Plus, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { isPlainEnter } from '@/lib/dom/keyboard';
import type { Control } from '@/lib/forms/use-form';
import { Button, IconButton } from '@/ui/Button';
import { FieldError } from '@/ui/fields/Field';
import { MoneyInput } from '@/ui/fields/MoneyField';
import { TextInput } from '@/ui/fields/TextField';
import { ExpenseProject } from './ExpenseProject';
import { type ExpenseValues, filledIn, NO_EXPENSE } from './payment-values';

export function ExpensesField({ value, onChange, error }: Control<ExpenseValues[]>): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const isAllEmpty = filledIn(value).length === 0;

  const edit = (index: number, edits: Partial<ExpenseValues>): void =>
    onChange(value.map((expense, each) => (each === index ? { ...expense, ...edits } : expense)));

  const add = (): void => {
    flushSync(() => onChange([...value, NO_EXPENSE]));
    list.current?.querySelector<HTMLElement>('li:last-child input')?.focus();
  };

  // Enter would otherwise send the whole request from the middle of its list.
  const moveOnEnter = (event: KeyboardEvent<HTMLElement>): void => {
    const boxes = [
      ...event.currentTarget.querySelectorAll<HTMLElement>('input:not([type=checkbox])'),
    ];
    const place = boxes.findIndex((box) => box === event.target);
    if (place < 0 || !isPlainEnter(event)) return;
    event.stopPropagation();
    const next = boxes[place + 1];
    if (next) next.focus();
    else if (filledIn(value).length === value.length && value.length < LIMITS.expenses) add();
  };

  return (
    <fieldset className="expenses field">
      <legend>{t('Expenses')}</legend>
      <ul ref={list} onKeyDown={moveOnEnter}>
        {value.map((expense, index) => {
          const { title, cost } = expense;
          const isChecked = !!error && (isAllEmpty || !!title.trim() || cost !== null);
          return (
            <li key={index}>
              <TextInput
                aria-label={t('Expense {number}', { number: index + 1 })}
                aria-invalid={(isChecked && !title.trim()) || undefined}
                placeholder={t('What it was for')}
                maxLength={LIMITS.name}
                value={title}
                onChange={(text) => edit(index, { title: text })}
              />
              <MoneyInput
                aria-label={t('Cost {number}', { number: index + 1 })}
                aria-invalid={(isChecked && cost === null) || undefined}
                placeholder={t('Cost')}
                value={cost}
                onChange={(amount) => edit(index, { cost: amount })}
              />
              <IconButton
                icon={X}
                label={t('Remove expense {number}', { number: index + 1 })}
                onClick={() => onChange(value.filter((_, each) => each !== index))}
              />
              <ExpenseProject
                expense={expense}
                number={index + 1}
                onChange={(edits) => edit(index, edits)}
              />
            </li>
          );
        })}
      </ul>
      {error && <FieldError>{error}</FieldError>}
      {value.length < LIMITS.expenses && (
        <Button variant="ghost" icon={Plus} onClick={add}>
          {t('Add expense')}
        </Button>
      )}
    </fieldset>
  );
}
