import { LIMITS } from '@contract/limits';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { BankDetails } from '@/lib/api/types';
import type { Control } from '@/lib/forms/use-form';
import { FieldGrid } from '@/ui/fields/Field';
import { TextField } from '@/ui/fields/TextField';

export const NO_BANK_DETAILS: BankDetails = { name: '', bank: '', account_number: '' };

const blanksIn = (details: BankDetails): number =>
  Object.values<string>(details).filter((text) => !text.trim()).length;
export const isBankComplete = (details: BankDetails): boolean => blanksIn(details) === 0;
export const isBankBlank = (details: BankDetails): boolean => blanksIn(details) === 3;

export const describeBank = (details: BankDetails | null): string | null =>
  details && `${details.name} · ${details.bank} · ${details.account_number}`;

const FIELDS = [
  { name: 'name', label: t('Account holder'), maxLength: LIMITS.name },
  { name: 'bank', label: t('Bank'), maxLength: LIMITS.name },
  { name: 'account_number', label: t('Account number'), maxLength: LIMITS.accountNumber },
] as const;

interface Props extends Control<BankDetails> {
  title: string;
  warningOf: (part: keyof BankDetails) => string | undefined;
}

export function BankFields({ title, value, onChange, error, warningOf }: Props): ReactNode {
  const isBlamed = (text: string): boolean => !text.trim() || isBankComplete(value);

  return (
    <FieldGrid title={title}>
      {FIELDS.map(({ name, ...input }) => (
        <TextField
          key={name}
          autoComplete="off"
          value={value[name]}
          error={warningOf(name) ?? (isBlamed(value[name]) ? error : undefined)}
          onChange={(text) => onChange({ ...value, [name]: text })}
          {...input}
        />
      ))}
    </FieldGrid>
  );
}
