import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { Table } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import { QUEUE_LABELS } from './labels';
import type { SystemHealth } from './queries';

type Queue = SystemHealth['queues'][number] & { id: string };

const LONGEST_USUAL_WAIT_SECONDS = 60;

function formatWait(seconds: number): string {
  if (seconds < 120) return t('{seconds} s', { seconds });
  return seconds < 7200
    ? t('{minutes} min', { minutes: Math.floor(seconds / 60) })
    : t('{hours} h', { hours: Math.floor(seconds / 3600) });
}

function QueueState({ name, workers, oldest_seconds, parked }: Queue): ReactNode {
  const { mail_enabled, sending_paused } = useStudio().settings;
  if (workers === 0) return <Chip tone="danger">{t('No worker')}</Chip>;
  if (parked > 0) return <Chip tone="danger">{t('{count} parked', { count: parked })}</Chip>;
  if (sending_paused && (name === 'mail' || name === 'discord'))
    return <Chip tone="warning">{t('Paused')}</Chip>;
  if ((oldest_seconds ?? 0) > LONGEST_USUAL_WAIT_SECONDS)
    return <Chip tone="warning">{t('Behind')}</Chip>;
  if (name === 'mail' && !mail_enabled) return <Chip>{t('Off')}</Chip>;
  return <Chip tone="success">{t('Keeping up')}</Chip>;
}

const COLUMNS: TableColumn<Queue>[] = [
  { header: t('Queue'), cell: ({ name }) => QUEUE_LABELS[name] },
  { header: t('State'), cell: (queue) => <QueueState {...queue} /> },
  { header: t('Workers'), cell: ({ workers }) => workers, isNumeric: true, isWideOnly: true },
  {
    header: t('Waiting'),
    cell: ({ waiting }) => (waiting === null ? '–' : formatNumber(waiting)),
    isNumeric: true,
  },
  {
    header: t('Longest wait'),
    cell: ({ oldest_seconds }) => (oldest_seconds === null ? '–' : formatWait(oldest_seconds)),
    isNumeric: true,
    isWideOnly: true,
  },
];

export function QueueTable({ queues }: Pick<SystemHealth, 'queues'>): ReactNode {
  const data = queues.map((queue) => ({ ...queue, id: queue.name }));
  return (
    <section>
      <h2>{t('Background work')}</h2>
      <Table label={t('Queues')} page={{ data }} columns={COLUMNS} />
    </section>
  );
}
