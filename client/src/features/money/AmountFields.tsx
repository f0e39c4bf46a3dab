import { type ReactNode } from 'react';
import { type Currency, HOME_CURRENCY, unitsIn } from '@contract/billing';
import { t } from '@contract/message-text';
import { toHundredths } from '@contract/numbers';
import type { Control } from '@/lib/forms/use-form';
import { MoneyField, MoneyInput } from '@/ui/fields/MoneyField';
import { NumberField, NumberInput } from '@/ui/fields/TextField';

// A form holds amounts in whole units, such as dollars, so that they keep their look when the currency is changed.

export const toSmallestUnit = (amount: number | null, currency: Currency): number =>
  toHundredths((amount ?? 0) * unitsIn(currency));

interface AmountProps extends Control<number | null> {
  label: string;
  currency: Currency;
}

export function AmountField({ currency, label, ...control }: AmountProps): ReactNode {
  return currency === HOME_CURRENCY ? (
    <MoneyField label={label} {...control} />
  ) : (
    <NumberField label={`${label} (${currency})`} {...control} />
  );
}

/** An `AmountField` without a label, for a row of a list. */
export function AmountInput({ currency, label, value, onChange }: AmountProps): ReactNode {
  const Input = currency === HOME_CURRENCY ? MoneyInput : NumberInput;
  return <Input aria-label={label} placeholder={currency} value={value} onChange={onChange} />;
}

export function ExchangeRateField({
  currency,
  hint,
  ...control
}: Control<number | null> & { currency: Currency; hint: string }): ReactNode {
  if (currency === HOME_CURRENCY) return null;
  return <NumberField label={t('Đồng for 1 {currency}', { currency })} hint={hint} {...control} />;
}
