import type { Day } from '../../contract/dates';
import { Person } from '../../people/members/members.dto';
import { ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import { IdField, ObjectsField, WeekField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';

export class UnconfirmedQuery extends PageQuery {
  @IdField({
    optional: true,
    description: 'All that is unconfirmed of this task or bug, instead of what awaits the caller.',
  })
  record_id?: string;
  @IdField({ optional: true }) project_id?: string;
  @WeekField({
    optional: true,
    description: 'Leaves out hours completed after this week, but no postponement.',
  })
  week_time_id?: Day;
}

export class SharesSeen {
  @ObjectsField(ShareSeen, { min: 1 }) items!: ShareSeen[];
}

export class UnconfirmedShare {
  @Shown.text({ description: 'Of the record and the member together.' }) id!: string;
  @Shown.id() record_id!: string;
  @Shown.enum(['task', 'bug']) kind!: 'task' | 'bug';
  @Shown.id() project_id!: string;
  @Shown.text() project_name!: string;
  @Shown.text() name!: string;
  @Shown.text() prefix_code!: string;
  @Shown.object(Person) member!: Person;
  @Shown.number({ description: "This member's share." }) hours!: number;
  @Shown.number() confirmed_hours!: number;
  @Shown.day(NULLABLE) completed_on!: Day | null;
  @Shown.day({ ...NULLABLE, description: 'The member postponed it, and is still judged by it.' })
  postponed_deadline!: Day | null;
  @Shown.day({ ...NULLABLE, description: "The record's own, unless the week is posted." })
  deadline!: Day | null;
  @Shown.boolean({ description: 'Confirming it posts a further entry.' }) is_posted!: boolean;
  @Shown.day({ ...NULLABLE, description: 'In which it was completed, or else was due.' })
  week_time_id!: Day | null;
  @Shown.number({ description: "The member's, in that week." }) capacity!: number;
  @Shown.boolean({ description: 'No lead or team leader can confirm it.' }) needs_exec!: boolean;
  @Shown.boolean() is_declined!: boolean;
  @Shown.boolean({ description: 'Whether the reader may.' }) can_confirm!: boolean;
}
