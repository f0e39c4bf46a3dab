import type { ReactNode } from 'react';
import { formatDay } from '@contract/dates';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { Chip } from '@/ui/Chip';

export function BalanceFlags({ of }: { of: Schemas['LeaveBalance'] }): ReactNode {
  return (
    <span className="row row-wrap">
      {!of.has_start_date && (
        <Chip tone="warning" title={t('The year counts from its start, with no long service')}>
          {t('No start date')}
        </Chip>
      )}
      {of.last_day && <Chip>{t('Last day {day}', { day: formatDay(of.last_day) })}</Chip>}
      {of.left < 0 && <Chip tone="danger">{t('Overdrawn')}</Chip>}
    </span>
  );
}
