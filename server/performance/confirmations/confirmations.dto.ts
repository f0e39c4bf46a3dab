import type { Day } from '../../contract/dates';
import { ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import { Person } from '../../platform/access/person';
import { IdField, ObjectsField, WeekField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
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
  @Output.text({ description: 'Of the record and the member together.' }) id!: string;
  @Output.id() record_id!: string;
  @Output.enum(['task', 'bug']) kind!: 'task' | 'bug';
  @Output.id() project_id!: string;
  @Output.text() project_name!: string;
  @Output.text() name!: string;
  @Output.text() prefix_code!: string;
  @Output.object(Person) member!: Person;
  @Output.number({ description: "This member's share." }) hours!: number;
  @Output.number() confirmed_hours!: number;
  @Output.day(NULLABLE) completed_on!: Day | null;
  @Output.day({ ...NULLABLE, description: 'The member postponed it, and is still judged by it.' })
  postponed_deadline!: Day | null;
  @Output.day({ ...NULLABLE, description: "The record's own, unless the week is posted." })
  deadline!: Day | null;
  @Output.boolean({ description: 'Confirming it posts a further entry.' }) is_posted!: boolean;
  @Output.day({ ...NULLABLE, description: 'In which it was completed, or else was due.' })
  week_time_id!: Day | null;
  @Output.number({ description: "The member's, in that week." }) capacity!: number;
  @Output.boolean({ description: 'No lead or team leader can confirm it.' }) needs_exec!: boolean;
  @Output.boolean() is_declined!: boolean;
  @Output.boolean({ description: 'Whether the reader may.' }) can_confirm!: boolean;
}
