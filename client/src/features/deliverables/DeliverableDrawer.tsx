import { DELIVERABLE_MESSAGES, type DeliverableStatus, isDecision } from '@contract/deliverables';
import { t, textOf } from '@contract/message-text';
import { recordPath } from '@contract/pages';
import { isClient } from '@contract/people';
import { isClosed, PROJECT_MESSAGES } from '@contract/projects';
import { Check, PackageCheck, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { msg } from '@contract/messages';
import type { Deliverable, Project } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { AttachmentView } from '@/ui/files/Media';
import { LinkedText } from '@/ui/LinkedText';
import { Notice } from '@/ui/States';
import { Instant } from '@/ui/Time';
import { useProject } from '../projects/project-context';
import { CopyLinkButton } from '../records/RecordParts';
import { SendBackModal, type SendBackWords } from '../records/SendBackModal';
import { type RecordDrawerProps, withRecord } from '../records/with-record';
import { DELIVERABLE_TONES } from '../tasks/deliverable-tones';
import { DeliverableStatusChip } from '../tasks/DeliverableFields';
import { deliverableQuery } from './queries';
import './Deliverables.css';
import { FollowMenu } from '../follows/FollowMenu';

const OUTCOMES: Record<DeliverableStatus, (name: string) => string> = {
  SUBMITTED: (name) => t('{name} is no longer shared.', { name }),
  SHARED: (name) => t('{name} has been shared with the client.', { name }),
  ACCEPTED: (name) => t('{name} has been accepted.', { name }),
  CHANGES_REQUESTED: (name) => t('{name} has gone back to the team.', { name }),
};

const ASK_FOR_CHANGES: SendBackWords = {
  title: t('Ask for changes'),
  label: t('What should change?'),
  hint: t('The task is reopened for the team'),
  confirmLabel: t('Send'),
  required: textOf(DELIVERABLE_MESSAGES.feedbackRequired),
};

function whyNotShared(project: Project, { status, is_task_open }: Deliverable): string | undefined {
  if (isDecision(status)) return undefined;
  if (is_task_open) return textOf(DELIVERABLE_MESSAGES.taskIsOpen);
  return project.has_client ? undefined : textOf(PROJECT_MESSAGES.noClient);
}

function Steps({ deliverable }: { deliverable: Deliverable }): ReactNode {
  const { project, canManage } = useProject();
  const { me } = useStudio();
  const { update } = useWrites('deliverable', '/v1/deliverables');
  const [isAsking, setIsAsking] = useState(false);
  const { id, name, status, version } = deliverable;

  const review = async (status: DeliverableStatus, feedback?: string): Promise<void> => {
    // Not optimistic, because the next step needs the new version.
    await update(deliverable, { status, feedback, expected: { version } });
    toast(OUTCOMES[status](name));
  };

  const obstacle = whyNotShared(project, deliverable);

  if (isClosed(project)) return null;
  return (
    <div className="row row-wrap">
      {!isClient(me) && obstacle && <p className="muted">{obstacle}</p>}
      {canManage && status === 'SUBMITTED' && !obstacle && (
        <Button variant="primary" icon={Send} action={() => review('SHARED')}>
          {t('Share with the client')}
        </Button>
      )}
      {canManage && status === 'SHARED' && (
        <Button action={() => review('SUBMITTED')}>{t('Stop sharing')}</Button>
      )}
      {isClient(me) && status === 'SHARED' && (
        <>
          <Button variant="primary" icon={Check} action={() => review('ACCEPTED')}>
            {t('Accept')}
          </Button>
          <Button onClick={() => setIsAsking(true)}>{t('Ask for changes')}</Button>
        </>
      )}
      {isAsking && (
        <SendBackModal
          id={id}
          words={ASK_FOR_CHANGES}
          send={(feedback) => review('CHANGES_REQUESTED', feedback)}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  );
}

function DeliverableDrawer({
  record: deliverable,
  isGone,
  onClose,
}: RecordDrawerProps<Deliverable>): ReactNode {
  const drawers = useDrawers();
  const { name, value, file, status, task, decided_by, decided_at, feedback } = deliverable;
  const decider = decided_by?.name ?? '';

  const properties = (
    <Properties>
      <Fact label={t('Status')}>
        <DeliverableStatusChip status={status} isTaskOpen={deliverable.is_task_open} />
      </Fact>
      <Fact label={t('Task')}>
        <Link className="text-link" href={drawers.hrefOf('task', task.id)}>
          {task.prefix_code} {task.name}
        </Link>
      </Fact>
      <Fact label={t('Handed in')}>
        <PersonName person={deliverable.submitted_by} />
        <span className="muted small">
          <Instant of={deliverable.submitted_at} />
        </span>
      </Fact>
      {isDecision(status) && decided_by && decided_at && (
        <Fact label={t('Decided')}>
          <PersonName person={decided_by} />
          <span className="muted small">
            <Instant of={decided_at} />
          </span>
        </Fact>
      )}
    </Properties>
  );

  return (
    <Drawer
      label={t('Deliverable: {name}', { name })}
      onClose={onClose}
      properties={properties}
      heading={
        <h2 className="row">
          <PackageCheck data-tone="brand" aria-hidden />
          {t('Deliverable')}
        </h2>
      }
      actions={
        <>
          <FollowMenu id={deliverable.id} />
          <CopyLinkButton path={recordPath('deliverable', deliverable)} noun={msg('deliverable')} />
        </>
      }
      title={
        <>
          {isGone && <Notice>{t('This deliverable is no longer available.')}</Notice>}
          <h3 className="title-input plain-text">{name}</h3>
        </>
      }
    >
      {status === 'ACCEPTED' && deliverable.is_task_open && (
        <Notice tone="warning">
          {t('Its task has been reopened. What is handed in next will need accepting again.')}
        </Notice>
      )}
      {feedback && (
        <Notice tone={isDecision(status) ? DELIVERABLE_TONES[status] : 'neutral'}>
          <span className="plain-text">
            {isDecision(status)
              ? `${decider}: ${feedback}`
              : t('Asked earlier by {name}: {feedback}', { name: decider, feedback })}
          </span>
        </Notice>
      )}
      <div className="deliverable-value">
        {file ? (
          <AttachmentView file={file} />
        ) : (
          <p className="plain-text">
            <LinkedText text={value} />
          </p>
        )}
      </div>
      {!isGone && <Steps deliverable={deliverable} />}
    </Drawer>
  );
}

export default withRecord(deliverableQuery, DeliverableDrawer);
