import { Plus, X } from 'lucide-react';
import { type ReactNode } from 'react';
import { type Currency, formatCurrency } from '@contract/billing';
import { type Day, formatDay, lastDayOf, monthOf, shiftMonth } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { jobRolesQuery } from '@/features/members/queries';
import type { Control } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { named, Picker } from '@/ui/Picker';
import { DayPopover } from '@/ui/fields/DayPopover';
import { FieldError } from '@/ui/fields/Field';
import { TextInput } from '@/ui/fields/TextField';
import { AmountInput, toSmallestUnit } from './AmountFields';

export interface RoleRateValues {
  role_id: string;
  name: string;
  rate: number | null;
}

export interface InstalmentValues {
  name: string | null;
  date: Day;
  amount: number | null;
  is_billed: boolean;
}

const edited = <Item,>(items: Item[], index: number, edits: Partial<Item>): Item[] =>
  items.map((item, each) => (each === index ? { ...item, ...edits } : item));

export function RoleRatesField({
  value,
  onChange,
  error,
  currency,
}: Control<RoleRateValues[]> & { currency: Currency }): ReactNode {
  const roles = (useLive(jobRolesQuery).data?.data ?? []).filter(
    ({ id }) => !value.some(({ role_id }) => role_id === id),
  );
  const add = (role_id: string): void =>
    onChange([
      ...value,
      { role_id, name: roles.find(({ id }) => id === role_id)?.name ?? '', rate: null },
    ]);
  return (
    <fieldset className="billing-list field">
      <ul>
        {value.map(({ role_id, name, rate }, index) => (
          <li key={role_id}>
            <span className="truncate">{name}</span>
            <AmountInput
              label={t('Rate for {name}', { name })}
              currency={currency}
              value={rate}
              onChange={(amount) => onChange(edited(value, index, { rate: amount }))}
            />
            <IconButton
              icon={X}
              label={t('Remove the rate for {name}', { name })}
              onClick={() => onChange(value.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      {error && <FieldError>{error}</FieldError>}
      {roles.length > 0 && (
        <Picker label={t('Job role')} options={named(roles)} chosen={[]} onPick={add}>
          <Button variant="ghost" icon={Plus}>
            {t('Another rate for a job role')}
          </Button>
        </Picker>
      )}
    </fieldset>
  );
}

export function InstalmentsField({
  value,
  onChange,
  error,
  currency,
}: Control<InstalmentValues[]> & { currency: Currency }): ReactNode {
  const { today } = useStudio();
  const last = value.at(-1)?.date;
  const next = {
    name: null,
    date: last ? lastDayOf(shiftMonth(monthOf(last), 1)) : today,
    amount: null,
    is_billed: false,
  };
  return (
    <fieldset className="billing-list field">
      <legend>{t('Instalments')}</legend>
      <ul>
        {value.map(({ name, date, amount, is_billed }, index) => {
          const number = index + 1;
          if (is_billed)
            return (
              <li key={index} data-dated>
                <span className="truncate">{name ?? t('Fixed fee')}</span>
                <span>{formatDay(date)}</span>
                <span>{formatCurrency(toSmallestUnit(amount, currency), currency)}</span>
                <Chip>{t('Billed')}</Chip>
              </li>
            );
          return (
            <li key={index} data-dated>
              <TextInput
                aria-label={t('Instalment {number}', { number })}
                placeholder={t('What it is for')}
                maxLength={LIMITS.name}
                value={name}
                onChange={(text) => onChange(edited(value, index, { name: text }))}
              />
              <DayPopover
                label={t('Date of instalment {number}', { number })}
                value={date}
                onChange={(day) => onChange(edited(value, index, { date: day }))}
              >
                <button type="button" className="control">
                  {formatDay(date)}
                </button>
              </DayPopover>
              <AmountInput
                label={t('Amount of instalment {number}', { number })}
                currency={currency}
                value={amount}
                onChange={(typed) => onChange(edited(value, index, { amount: typed }))}
              />
              <IconButton
                icon={X}
                label={t('Remove instalment {number}', { number })}
                onClick={() => onChange(value.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ul>
      {error && <FieldError>{error}</FieldError>}
      {value.length < LIMITS.instalments && (
        <Button variant="ghost" icon={Plus} onClick={() => onChange([...value, next])}>
          {t('Add an instalment')}
        </Button>
      )}
    </fieldset>
  );
}
