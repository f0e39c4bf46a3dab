import { Cog, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { QUEUES } from '@contract/operations';
import { formatBytes } from '@/lib/format';
import { Chip } from '@/ui/Chip';
import { Notice } from '@/ui/States';
import { Table } from '@/ui/Table';
import { type TableColumn, TitleCell } from '@/ui/table-parts';
import { TimeAgo } from '@/ui/Time';
import { QUEUE_LABELS } from './labels';
import type { SystemHealth } from './queries';

type Node = SystemHealth['nodes'][number];

const ROLES = { api: { label: t('API'), Icon: Server }, worker: { label: t('Worker'), Icon: Cog } };

function nameOf({ role, host, pid }: Node): ReactNode {
  const { label, Icon } = ROLES[role];
  return (
    <TitleCell
      icon={<Icon className="muted" aria-hidden />}
      note={t('{host}, process {pid}', { host, pid })}
    >
      {label}
    </TitleCell>
  );
}

function stateOf({ is_silent, problem }: Node): ReactNode {
  if (is_silent) return <Chip tone="danger">{t('Not responding')}</Chip>;
  return problem ? (
    <Chip tone="warning">{t('Hindered')}</Chip>
  ) : (
    <Chip tone="success">{t('Running')}</Chip>
  );
}

function loadOf({ role, sockets, queues, concurrency }: Node): string {
  if (role === 'api')
    return t('{count, plural, one {# socket} other {# sockets}}', { count: sockets ?? 0 });
  const names = queues.map((queue) => QUEUE_LABELS[queue]).join(', ');
  const count = concurrency ?? 0;
  return queues.length === QUEUES.length
    ? t('All queues; {count} at a time', { count })
    : t('{queues}; {count} at a time', { queues: names, count });
}

const COLUMNS: TableColumn<Node>[] = [
  { header: t({ context: 'program', template: 'Process' }), cell: nameOf },
  { header: t('State'), cell: stateOf, width: 150 },
  { header: t('Serves'), cell: loadOf, isWideOnly: true },
  { header: t('Version'), cell: ({ version }) => version, width: 90, isWideOnly: true },
  {
    header: t({ context: 'program', template: 'Started' }),
    cell: ({ started_at }) => <TimeAgo instant={started_at} />,
    width: 140,
    isWideOnly: true,
  },
  {
    header: t('Memory'),
    cell: ({ memory_bytes }) => formatBytes(memory_bytes),
    width: 100,
    isNumeric: true,
    isWideOnly: true,
  },
];

export function NodeTable({ nodes }: Pick<SystemHealth, 'nodes'>): ReactNode {
  const title = t({ context: 'program', template: 'Processes' });
  const hindered = nodes.filter(({ problem, is_silent }) => problem && !is_silent);
  return (
    <section>
      <h2>{title}</h2>
      {hindered.map(({ id, role, pid, problem }) => (
        <Notice key={id} tone="warning">
          {ROLES[role].label} {pid}: {problem}
        </Notice>
      ))}
      <Table label={title} page={{ data: nodes }} columns={COLUMNS} />
    </section>
  );
}
