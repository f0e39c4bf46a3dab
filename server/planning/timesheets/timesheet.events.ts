import { asList, asWeek, defineMessages, type Message } from '../../contract/messages';
import type { NotificationAction } from '../../contract/notifications';
import { timesheetPath, timesheetReviewPath } from '../../contract/pages';
import type { ProjectScope } from '../../contract/projects';
import { refreshOf, STREAMS } from '../../contract/realtime';
import type { EventType } from '../../contract/record-kinds';
import { type DomainEvent, loggedEvent, type Push } from '../../platform/unit-of-work/domain-event';
import { type Notice, notifying } from '../../platform/unit-of-work/notice';
import { missingFrom, pick } from '../../platform/utils/collections';
import { STUDIO_MONEY_CHANGED } from '../../work/projects/project.events';
import { creditsChanged } from '../plans/plan.events';
import { Timesheet } from './timesheets.dto';

const NOTICES = defineMessages('notice.timesheet', {
  submitted: '{actor} submitted {hours} h for {record}',
  approved: '{actor} approved your hours for {record}',
  sentBack: '{actor} sent back your hours for {record}',
  reopened: '{actor} reopened your hours for {record}',
});

/** A refresh without an id, since not everyone on the project's stream may read the sheet. */
export const timesheetChanged = ({
  project_id,
  member_id,
}: {
  project_id: string;
  member_id: string;
}): Push => ({
  streams: [STREAMS.project(project_id), STREAMS.member(member_id)],
  change: refreshOf('timesheet'),
});

function sheetEvent(
  type: EventType,
  before: Timesheet,
  after: Timesheet,
  notice?: Notice,
): DomainEvent {
  const { id, project_id, member, week_time_id } = after;
  const about = { kind: 'timesheet', id, name: asWeek(week_time_id), project_id } as const;
  const subject = { ...about, name: asList([member.name, about.name], ', ') };
  const event = {
    ...loggedEvent(type, subject, timesheetChanged(after)),
    before: { ...pick(before, ['member_id', 'status']), reason: null, hours: null },
    after: pick(after, ['member_id', 'status', 'reason', 'hours']),
  };
  return notice ? notifying(event, { ...notice, about }) : event;
}

export const sheetSubmitted = (before: Timesheet, after: Timesheet, to: string[]): DomainEvent =>
  sheetEvent('timesheet.submitted', before, after, {
    action: 'UPDATE',
    message: NOTICES.submitted({ hours: after.hours }),
    to: missingFrom([after.member_id], to),
    url: timesheetReviewPath(after.id),
  });

export const sheetWithdrawn = (before: Timesheet, after: Timesheet): DomainEvent =>
  sheetEvent('timesheet.withdrawn', before, after);

export function sheetDecided(
  project: ProjectScope,
  before: Timesheet,
  after: Timesheet,
): DomainEvent {
  const told = (type: EventType, action: NotificationAction, message: Message): DomainEvent =>
    sheetEvent(type, before, after, {
      action,
      message,
      to: [after.member_id],
      url: timesheetPath(after.week_time_id),
    });
  if (before.status !== 'APPROVED' && after.status !== 'APPROVED')
    return told('timesheet.sent_back', 'REJECTED', NOTICES.sentBack);

  const event =
    after.status === 'APPROVED'
      ? told('timesheet.approved', 'APPROVED', NOTICES.approved)
      : told('timesheet.reopened', 'REJECTED', NOTICES.reopened);
  // Approved hours may use credits, and make revenue and cost.
  event.pushes.push(creditsChanged(project), STUDIO_MONEY_CHANGED);
  return event;
}
