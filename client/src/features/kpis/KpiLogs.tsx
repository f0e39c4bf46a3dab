import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay, type Period } from '@contract/dates';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { formatNumber } from '@contract/numbers';
import type { Person } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { LoadedItems } from '@/ui/LoadedList';
import { KpiLogModal } from './KpiLogModal';
import { writesFiguresOf } from './LogValueButton';
import { type Kpi, type KpiLog, kpiLogsQuery } from './queries';

interface KpiLogsProps {
  kpi: Kpi;
  member: Person;
  period: Period;
}

export function KpiLogs({ kpi, member, period }: KpiLogsProps): ReactNode {
  const { me } = useStudio();
  const { remove } = useWrites('kpi-log', '/v1/kpi-logs');
  const { start_date, end_date } = period;
  const logs = usePaged(kpiLogsQuery(kpi.id, { member_id: member.id, start_date, end_date }));
  const [corrected, setCorrected] = useState<KpiLog>();

  const askToRemove = async (log: KpiLog): Promise<void> => {
    const noun = msg({ context: 'of a KPI', template: 'log' });
    if (!(await confirmDeletion(noun, t("The system will no longer contain this log's data."))))
      return;
    await remove(log);
    toast(t('The value has been deleted.'));
  };

  const lineOf = (log: KpiLog): ReactNode => {
    const amount = `${formatNumber(log.value)} ${kpi.unit}`;
    const day = formatDay(log.date);
    return (
      <li key={log.id} className="row">
        <span className="time muted">{day}</span>
        <span className="kpi-log-text grow plain-text">
          <strong>{amount}</strong> <span className="muted">{log.note}</span>
        </span>
        {writesFiguresOf(kpi, member, me) && (
          <>
            <IconButton
              icon={Pencil}
              label={t('Correct {amount} of {day}', { amount, day })}
              onClick={() => setCorrected(log)}
            />
            <IconButton
              icon={Trash2}
              label={t('Delete {amount} of {day}', { amount, day })}
              action={() => askToRemove(log)}
            />
          </>
        )}
      </li>
    );
  };

  return (
    <>
      <LoadedItems
        as="ul"
        className="kpi-lines"
        label={t('Logs')}
        from={logs}
        skeletonRows={2}
        empty={t('Nothing was logged.')}
      >
        {lineOf}
      </LoadedItems>
      {corrected && (
        <KpiLogModal
          kpi={kpi}
          member={member}
          log={corrected}
          onClose={() => setCorrected(undefined)}
        />
      )}
    </>
  );
}
