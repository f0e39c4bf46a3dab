import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { statementTitleOf } from '@contract/billing';
import { formatDay, formatShortDay, weekOf } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t, textOf } from '@contract/message-text';
import { statementPath } from '@contract/pages';
import { DECISION_MESSAGES } from '@contract/payments';
import { canManageProject, isClosed } from '@contract/projects';
import { projectOptionsQuery } from '@/features/projects/queries';
import { useForm } from '@/lib/forms/use-form';
import { useLive, useLiveCache, usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { PersonHeading, PersonName, ProjectName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Drawer } from '@/ui/Drawer';
import { LoadedList } from '@/ui/LoadedList';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { FormModal } from '@/ui/Modal';
import { Notice } from '@/ui/States';
import { Fact, Properties } from '@/ui/fields/Field';
import { TextAreaField } from '@/ui/fields/TextField';
import { EntryList } from './EntryList';
import { DayOffHours, SheetDecision, useSheetReviews } from './SheetCard';
import { entriesQuery, sheetQuery, type Timesheet } from './queries';
import { hoursAgainstPlan, SheetStatus } from './sheet-words';

function ReopenModal({
  sheet: { id, member },
  onClose,
}: {
  sheet: Timesheet;
  onClose: () => void;
}): ReactNode {
  const cache = useLiveCache();
  const form = useForm({
    record: { reason: '' },
    validate: ({ reason }) => ({ reason: !reason.trim() && DECISION_MESSAGES.reasonRequired }),
    submit: async ({ values }) => {
      await cache.api.put('/v1/timesheets/{id}', {
        id,
        body: { status: 'REJECTED', ...values, expected: { status: 'APPROVED' } },
      });
      onClose();
      await cache.readAgain('timesheet');
    },
  });
  return (
    <FormModal
      title={t('Reopen the timesheet')}
      confirmLabel={t('Reopen')}
      form={form}
      onClose={onClose}
    >
      <p>
        {t(
          '{name} is told, and can change it. Until it is approved again, its hours count in no figure.',
          { name: member.name },
        )}
      </p>
      <TextAreaField
        label={t('Reason')}
        hasFocus
        maxLength={LIMITS.reason}
        {...form.field('reason')}
      />
    </FormModal>
  );
}

function Sheet({ sheet, onClose }: { sheet: Timesheet; onClose: () => void }): ReactNode {
  const { me } = useStudio();
  const [isReopening, setIsReopening] = useState(false);
  const { id, member, project, status, statement, moderator, reason, is_left_behind } = sheet;
  const week = weekOf(sheet.week_time_id);
  const entries = usePaged(entriesQuery({ timesheet_id: id }));
  const review = useSheetReviews([sheet])(id);
  const leads = useLive(projectOptionsQuery).data?.data.find((each) => each.id === project.id);
  const decides = !!leads && canManageProject(me, leads) && member.id !== me.id;

  const isOver = !!leads && isClosed(leads);
  const mayReopen = !isOver && status === 'APPROVED' && (statement?.end_date ?? '') < week.end_date;
  const footer = mayReopen ? (
    <Button className="push-right" icon={Undo2} onClick={() => setIsReopening(true)}>
      {t('Reopen')}
    </Button>
  ) : (
    (status === 'SUBMITTED' || is_left_behind) && <SheetDecision sheet={sheet} review={review} />
  );
  return (
    <Drawer
      label={`${member.name}, ${week.label}`}
      heading={<PersonHeading of={member} />}
      isTextOnly
      footer={decides && footer}
      onClose={onClose}
    >
      <Properties>
        <Fact label={t('Project')}>
          <ProjectName project={project} />
        </Fact>
        <Fact label={t('Week')}>
          {formatShortDay(week.start_date)} - {formatDay(week.end_date)}
        </Fact>
        <Fact label={t('Hours')}>
          {hoursAgainstPlan(sheet)}
          <DayOffHours sheet={sheet} />
        </Fact>
        <Fact label={t('Status')}>
          <SheetStatus status={status} />
          {moderator && <PersonName person={moderator} />}
        </Fact>
        {reason && (
          <Fact label={t('Reason')}>
            <span className="plain-text">{reason}</span>
          </Fact>
        )}
        {statement && member.id !== me.id && (
          <Fact label={t('Statement')}>
            <Link className="text-link" href={statementPath(statement.id)}>
              {textOf(statementTitleOf(statement))}
            </Link>
          </Fact>
        )}
      </Properties>
      {is_left_behind && (
        <Notice tone="warning">
          {t(
            '{name} has left the studio or the project, so its leads correct and approve these hours.',
            { name: member.name },
          )}
        </Notice>
      )}
      <LoadedList from={entries} empty={t('No hours this week.')}>
        {(data) => (
          <EntryList
            entries={data.toReversed()}
            shows={['work']}
            editsOthers={decides && is_left_behind}
            isLocked={isOver}
          />
        )}
      </LoadedList>
      {isReopening && <ReopenModal sheet={sheet} onClose={() => setIsReopening(false)} />}
    </Drawer>
  );
}

export function SheetDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <LoadingDrawer label={t('Timesheet')} from={useLive(sheetQuery(id))} onClose={onClose}>
      {(sheet) => <Sheet sheet={sheet} onClose={onClose} />}
    </LoadingDrawer>
  );
}
