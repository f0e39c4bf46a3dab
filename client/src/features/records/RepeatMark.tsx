import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { type Frequency, FREQUENCY_LABELS } from '@contract/recurrence';
import { Chip } from '@/ui/Chip';

export function RepeatMark({ of }: { of: { repeat_frequency: Frequency | null } }): ReactNode {
  return (
    of.repeat_frequency && (
      <Chip icon={Repeat} title={t('Repeats')}>
        {textOf(FREQUENCY_LABELS[of.repeat_frequency])}
      </Chip>
    )
  );
}
