import type { ReactNode } from 'react';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { Table, type TableColumn } from '@/ui/Table';
import { QUEUE_LABELS } from './labels';
import type { SystemHealth } from './queries';

type Queue = SystemHealth['queues'][number] & { id: string };

const LONGEST_USUAL_WAIT_SECONDS = 60;

function formatWait(seconds: number): string {
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} h`;
}

function QueueState({ name, workers, oldest_seconds, parked }: Queue): ReactNode {
  const { mail_enabled, sending_paused } = useStudio().settings;
  if (workers === 0) return <Chip tone="danger">No worker</Chip>;
  if (parked > 0) return <Chip tone="danger">{parked} parked</Chip>;
  if (sending_paused && (name === 'mail' || name === 'discord'))
    return <Chip tone="warning">Paused</Chip>;
  if ((oldest_seconds ?? 0) > LONGEST_USUAL_WAIT_SECONDS) return <Chip tone="warning">Behind</Chip>;
  if (name === 'mail' && !mail_enabled) return <Chip>Off</Chip>;
  return <Chip tone="success">Keeping up</Chip>;
}

const COLUMNS: TableColumn<Queue>[] = [
  { header: 'Queue', cell: ({ name }) => QUEUE_LABELS[name] },
  { header: 'State', cell: (queue) => <QueueState {...queue} /> },
  { header: 'Workers', cell: ({ workers }) => workers, isNumeric: true, isWideOnly: true },
  {
    header: 'Waiting',
    cell: ({ waiting }) => waiting?.toLocaleString('en') ?? '–',
    isNumeric: true,
  },
  {
    header: 'Longest wait',
    cell: ({ oldest_seconds }) => (oldest_seconds === null ? '–' : formatWait(oldest_seconds)),
    isNumeric: true,
    isWideOnly: true,
  },
];

export function QueueTable({ queues }: Pick<SystemHealth, 'queues'>): ReactNode {
  const data = queues.map((queue) => ({ ...queue, id: queue.name }));
  return (
    <section>
      <h2>Background work</h2>
      <Table label="Queues" page={{ data }} columns={COLUMNS} />
    </section>
  );
}
