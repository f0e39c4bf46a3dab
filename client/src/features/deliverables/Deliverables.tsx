import { DELIVERABLE_STATUS_LABELS, DELIVERABLE_STATUSES, isShared } from '@contract/deliverables';
import { isClient } from '@contract/people';
import { excerptOf } from '@contract/text';
import { CircleDot, FileText, Link2, PackageCheck, TextQuote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Deliverable } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { AvatarGroup } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { UrlFilter } from '@/ui/fields/UrlFilter';
import { LoadedItems } from '@/ui/LoadedList';
import { PageBody, Toolbar } from '@/ui/Page';
import { labelled } from '@/ui/Picker';
import { EmptyState } from '@/ui/States';
import { TimeAgo } from '@/ui/Time';
import { useProject } from '../projects/project-context';
import { DeliverableStatusChip } from '../tasks/DeliverableFields';
import { deliverablesQuery } from './queries';
import '@/ui/WorkCard.css';
import './Deliverables.css';

const STATUS_OPTIONS = labelled(DELIVERABLE_STATUSES, DELIVERABLE_STATUS_LABELS);

function Preview({ deliverable: { type, value, file } }: { deliverable: Deliverable }): ReactNode {
  if (file?.type === 'IMAGE')
    return <img className="deliverable-preview" src={file.url} alt="" loading="lazy" />;
  const Icon = { LINK: Link2, FILE: FileText, TEXT: TextQuote }[type];
  return (
    <span className="deliverable-preview small">
      <Icon aria-hidden />
      {excerptOf(file?.metadata.name ?? value, 110)}
    </span>
  );
}

function Card({ deliverable, href }: { deliverable: Deliverable; href: string }): ReactNode {
  const { name, task, status, submitted_by, submitted_at } = deliverable;
  return (
    <Link href={href} className="work-card deliverable-card">
      <Preview deliverable={deliverable} />
      <span className="work-card-top row">
        <span className="work-code">{task.prefix_code}</span>·<TimeAgo instant={submitted_at} />
        <AvatarGroup people={[submitted_by]} />
      </span>
      <span className="work-name">{name}</span>
      <span className="work-marks row">
        <DeliverableStatusChip status={status} isTaskOpen={deliverable.is_task_open} />
      </span>
    </Link>
  );
}

export default function Deliverables(): ReactNode {
  const { project } = useProject();
  const isForClient = isClient(useStudio().me);
  const url = useUrlState();
  const drawers = useDrawers();
  const statuses = url.choices('status', DELIVERABLE_STATUSES);
  const list = usePaged(deliverablesQuery(project.id, statuses));

  const empty = statuses?.length ? (
    <EmptyState icon={PackageCheck} title={t('No deliverable matches')}>
      <Button onClick={() => url.set({ status: null })}>{t('Clear filters')}</Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={PackageCheck}
      title={t('No deliverables yet')}
      hint={
        isForClient
          ? t('What the team shares with you will appear here.')
          : t('Tick Deliverable in a task. Completing it then asks for a link, a file or a text.')
      }
    />
  );

  return (
    <>
      <Toolbar>
        <UrlFilter
          name="status"
          label={t('Status')}
          icon={CircleDot}
          isMultiple
          options={STATUS_OPTIONS.filter(({ value }) => !isForClient || isShared(value))}
          chosen={statuses}
        />
      </Toolbar>
      <PageBody>
        <LoadedItems as="div" className="deliverables" from={list} empty={empty}>
          {(deliverable) => (
            <Card
              key={deliverable.id}
              deliverable={deliverable}
              href={drawers.hrefOf('deliverable', deliverable.id)}
            />
          )}
        </LoadedItems>
      </PageBody>
    </>
  );
}
