import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { timesheetReviewPath } from '@contract/pages';
import { isClosed } from '@contract/projects';
import { DecisionButtons, type Verdict } from '@/features/decisions/DecisionButtons';
import { type Review, useReviews } from '@/features/decisions/use-reviews';
import { projectOptionsQuery } from '@/features/projects/queries';
import { formatHours } from '@/lib/format';
import { useLive, useLiveCache } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { PersonName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import type { Timesheet } from './queries';
import { hoursAgainstPlan } from './sheet-words';

/** A sheet that is withdrawn and submitted again while it is on screen must be looked at again. */
export function useSheetReviews(sheets: Timesheet[]): (id: string) => Review {
  return useReviews(
    Object.fromEntries(
      sheets.map(({ id, hours, submitted_at }) => [id, [`${submitted_at} ${hours}`]]),
    ),
  );
}

export function SheetDecision({ sheet, review }: { sheet: Timesheet; review: Review }): ReactNode {
  const cache = useLiveCache();
  const { id, member, hours, submitted_at } = sheet;
  const project = useLive(projectOptionsQuery).data?.data.find(
    (each) => each.id === sheet.project_id,
  );
  const decide = async (verdict: Verdict): Promise<void> => {
    const reason = verdict.status === 'REJECTED' ? verdict.rejected_reason : undefined;
    await cache.api.put('/v1/timesheets/{id}', {
      id,
      body: { status: verdict.status, reason, expected: { hours, submitted_at } },
    });
    const { name } = member;
    toast(
      reason
        ? t('The timesheet has been sent back to {name}.', { name })
        : t('{hours} of {name} approved.', { name, hours: formatHours(hours) }),
    );
    await cache.readAgain('timesheet');
  };
  // Nobody is there to take it back.
  if (sheet.is_left_behind && sheet.status !== 'SUBMITTED')
    return (
      <Button variant="primary" action={() => decide({ status: 'APPROVED' })}>
        {t('Approve')}
      </Button>
    );
  return (
    <DecisionButtons
      rejectTitle={t('Send the timesheet back to {name}', { name: member.name })}
      rejectLabel={t('Send back')}
      onlyApproves={!!project && isClosed(project)}
      review={review}
      decide={decide}
    />
  );
}

export function DayOffHours({ sheet: { day_off_hours } }: { sheet: Timesheet }): ReactNode {
  return (
    day_off_hours > 0 && (
      <div>
        <Chip tone="warning">
          {t('{hours} on days off', { hours: formatHours(day_off_hours) })}
        </Chip>
      </div>
    )
  );
}

function SheetCard({ sheet, review }: { sheet: Timesheet; review: Review }): ReactNode {
  const { id, member, project, week_time_id, hours, billable_hours } = sheet;
  const week = weekOf(week_time_id).label;
  return (
    <article
      className="request-card one-column framed"
      aria-label={`${member.name}, ${project.name}, ${week}`}
    >
      <div className="row">
        <span className="request-card-title truncate">
          <PersonName person={member} />
        </span>
        {sheet.is_left_behind && (
          <span className="row push-right time">
            <Chip tone="warning">{t('Has left')}</Chip>
          </span>
        )}
      </div>
      <Link href={timesheetReviewPath(id)} className="request-card-title quiet-link">
        {project.name} · {week}
      </Link>
      <p className="muted small">
        {hoursAgainstPlan(sheet)}
        {billable_hours < hours &&
          ` · ${t('{hours} billable', { hours: formatHours(billable_hours) })}`}
      </p>
      <DayOffHours sheet={sheet} />
      <SheetDecision sheet={sheet} review={review} />
    </article>
  );
}

export function SheetCards({ sheets }: { sheets: Timesheet[] }): ReactNode {
  const reviewOf = useSheetReviews(sheets);
  return sheets.map((sheet) => (
    <SheetCard key={sheet.id} sheet={sheet} review={reviewOf(sheet.id)} />
  ));
}
