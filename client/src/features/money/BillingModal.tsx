import { type ReactNode, useState } from 'react';
import {
  BILLING_METHOD_LABELS,
  BILLING_METHODS,
  type BillingMethod,
  CURRENCIES,
  type Currency,
  formatCurrency,
  HOME_CURRENCY,
  unitsIn,
} from '@contract/billing';
import type { Day } from '@contract/dates';
import { t } from '@contract/message-text';
import { sumOf } from '@contract/numbers';
import { useProject } from '@/features/projects/project-context';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { type FormErrors, useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useAnswer } from '@/lib/live/use-answer';
import { FormModal } from '@/ui/Modal';
import { labelled } from '@/ui/Picker';
import { Notice } from '@/ui/States';
import { DateField } from '@/ui/fields/DateField';
import { SelectField } from '@/ui/fields/SelectField';
import { AmountField, ExchangeRateField, toSmallestUnit } from './AmountFields';
import {
  InstalmentsField,
  type InstalmentValues,
  RoleRatesField,
  type RoleRateValues,
} from './BillingLists';
import { rateInWords } from './money-words';
import type { BillingTerms } from './queries';

type Billing = Schemas['Billing'];

interface Values {
  effective_from: Day;
  currency: Currency;
  method: BillingMethod;
  rate: number | null;
  exchange_rate: number | null;
  role_rates: RoleRateValues[];
  instalments: InstalmentValues[];
}

const METHODS = labelled(BILLING_METHODS, BILLING_METHOD_LABELS);
const CURRENCY_OPTIONS = CURRENCIES.map((value) => ({ value, label: value }));

/** New terms start as the latest, but for their instalments. */
function valuesOf(
  { terms: history, first_day }: Billing,
  edited: BillingTerms | undefined,
  today: Day,
): Values {
  const terms = edited ?? history.at(-1);
  const { currency = HOME_CURRENCY, method = 'HOURLY', exchange_rate = null } = terms ?? {};
  const inUnits = (amount: number): number => amount / unitsIn(currency);
  const effective_from = edited?.effective_from ?? (terms ? today : first_day);
  return {
    effective_from,
    currency,
    method,
    exchange_rate,
    rate: terms && method !== 'FIXED' ? inUnits(terms.rate) : null,
    role_rates: terms?.role_rates.map((each) => ({ ...each, rate: inUnits(each.rate) })) ?? [],
    instalments: edited?.instalments.length
      ? edited.instalments.map((each) => ({ ...each, amount: inUnits(each.amount) }))
      : [{ name: null, date: today, amount: null, is_billed: false }],
  };
}

function validate({ method, rate, role_rates, instalments }: Values): FormErrors<Values> {
  return {
    rate: method !== 'FIXED' && rate === null && t('Rate is required'),
    role_rates:
      method === 'HOURLY' && role_rates.some((each) => each.rate === null) && t('Rate is required'),
    instalments:
      method === 'FIXED' &&
      (instalments.length === 0 || instalments.some(({ amount }) => amount === null)) &&
      t('Each instalment needs an amount'),
  };
}

function bodyFrom(values: Values): Schemas['SetBilling'] {
  const { effective_from, currency, method } = values;
  const inSmallest = (amount: number | null): number => toSmallestUnit(amount, currency);
  const instalments = values.instalments.map(({ name, date, amount }) => ({
    name,
    date,
    amount: inSmallest(amount),
  }));
  return {
    effective_from,
    currency,
    method,
    rate:
      method === 'FIXED' ? sumOf(instalments.map(({ amount }) => amount)) : inSmallest(values.rate),
    exchange_rate: currency === HOME_CURRENCY ? null : values.exchange_rate,
    ...(method === 'FIXED' && { instalments }),
    ...(method === 'HOURLY' && {
      role_rates: values.role_rates.map(({ role_id, rate }) => ({
        role_id,
        rate: inSmallest(rate),
      })),
    }),
  };
}

function Effect({
  preview: { before, after, unpriced_hours },
  was,
  is,
}: {
  preview: Schemas['BillingPreview'];
  was: Currency;
  is: Currency;
}): ReactNode {
  const isMoved = before !== after || (before !== 0 && was !== is);
  return (
    <>
      {isMoved && (
        <Notice tone="info">
          {t('What is earned and not yet billed goes from {before} to {after}.', {
            before: formatCurrency(before, was),
            after: formatCurrency(after, is),
          })}
        </Notice>
      )}
      {unpriced_hours > 0 && (
        <Notice tone="warning">
          {t('{hours} come before this date, and have no rate.', {
            hours: formatHours(unpriced_hours),
          })}
        </Notice>
      )}
    </>
  );
}

export function BillingModal({
  billing,
  edited,
  onClose,
}: {
  billing: Billing;
  edited?: BillingTerms;
  onClose: () => void;
}): ReactNode {
  const { id } = useProject().project;
  const cache = useLiveCache();
  const { today } = useStudio();
  const [opened] = useState({ terms: billing.terms, values: valuesOf(billing, edited, today) });
  const form = useForm<Values>({
    record: opened.values,
    validate,
    submit: async ({ values }) => {
      await cache.api.put('/v1/projects/{id}/billing', {
        id,
        body: { ...bodyFrom(values), expected: { terms: opened.terms } },
      });
      toast(t('The billing terms have been saved.'));
      onClose();
      await cache.readAgain('money');
    },
  });
  const { currency, method, effective_from } = form.values;
  const isComplete = !Object.values(validate(form.values)).some(Boolean);
  const body = bodyFrom(form.values);
  const preview = useAnswer(isComplete ? body : null, (api) =>
    api.post('/v1/projects/{id}/billing/preview', { id, body }),
  );
  const replaces =
    !edited && billing.terms.some((terms) => terms.effective_from === effective_from);
  const isFurtherFee =
    !edited &&
    !replaces &&
    method === 'FIXED' &&
    billing.terms.some((terms) => terms.method === 'FIXED');

  return (
    <FormModal
      title={edited ? t('Correct the billing terms') : t('New billing terms')}
      isWide
      confirmLabel={t('Save')}
      form={form}
      onClose={onClose}
    >
      <div className="field-pair">
        <SelectField label={t('Method')} options={METHODS} {...form.field('method')} />
        <SelectField
          label={t('Currency')}
          options={CURRENCY_OPTIONS}
          disabled={billing.terms.length > (edited ? 1 : 0)}
          {...form.field('currency')}
        />
      </div>
      <div className="field-pair">
        {method !== 'FIXED' && (
          <AmountField
            label={method === 'HOURLY' ? t('Hourly rate') : t('Price of a credit')}
            currency={currency}
            {...form.field('rate')}
          />
        )}
        <DateField
          label={t('Effective from')}
          isFarReaching
          disabled={!!edited}
          hint={replaces && t('This replaces the terms of that date')}
          {...form.field('effective_from')}
        />
      </div>
      {method === 'HOURLY' && <RoleRatesField currency={currency} {...form.field('role_rates')} />}
      {method === 'CREDITS' && (
        <p className="muted small">
          {t(
            'Statements bill the credits that the project has used. Its Resources tab says whether allocated or approved hours use them.',
          )}
        </p>
      )}
      {method === 'FIXED' && (
        <InstalmentsField currency={currency} {...form.field('instalments')} />
      )}
      {method === 'FIXED' && isComplete && <strong>{rateInWords(body)}</strong>}
      {isFurtherFee && (
        <Notice tone="warning">
          {t(
            'This is a further fee, on top of the earlier one. To change that one, correct its terms instead.',
          )}
        </Notice>
      )}
      <ExchangeRateField
        currency={currency}
        hint={t("Values what is not yet billed. Without it, the latest statement's is used.")}
        {...form.field('exchange_rate')}
      />
      {preview.data && (
        <Effect preview={preview.data} was={billing.currency ?? currency} is={currency} />
      )}
      {preview.refusal && !form.failure && <Notice tone="warning">{preview.refusal}</Notice>}
    </FormModal>
  );
}
