import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { FREQUENCIES, type Frequency, FREQUENCY_LABELS } from '@contract/recurrence';
import type { Control } from '@/lib/forms/use-form';
import { confirm } from '@/ui/Confirmation';
import type { FieldViews } from '@/ui/ConflictDialog';
import { SelectField } from '@/ui/fields/SelectField';
import { labelled } from '@/ui/Picker';
import { nounOf } from '@contract/record-kinds';

export const FREQUENCY_OPTIONS = labelled(FREQUENCIES, FREQUENCY_LABELS);

export const REPEAT_VIEW: FieldViews<{ repeat_frequency: Frequency | null }> = {
  repeat_frequency: [t('Repeat'), (frequency) => frequency && textOf(FREQUENCY_LABELS[frequency])],
};

interface RepeatFieldProps extends Control<Frequency | null> {
  kind: 'goal' | 'task';
  /** Whether the saved record repeats. */
  isRepeated?: boolean;
}

export function RepeatField({ kind, isRepeated, ...select }: RepeatFieldProps): ReactNode {
  const turnOff = async (): Promise<void> => {
    const question = {
      title: t('Do you want to turn off Repeat setting?'),
      message: t('This {noun} will not repeat in the following weeks.', { noun: nounOf(kind) }),
      yes: t('Yes, turn off'),
    };
    if (!isRepeated || !select.value || (await confirm(question))) select.onChange(null);
  };
  return (
    <SelectField
      label={t('Repeat')}
      options={FREQUENCY_OPTIONS}
      onClear={() => void turnOff()}
      {...select}
    />
  );
}
