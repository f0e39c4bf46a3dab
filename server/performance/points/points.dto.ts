import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PERIOD_KINDS, type PeriodKind } from '../../contract/points';
import { Person } from '../../platform/access/person';
import {
  DayField,
  EnumField,
  IdField,
  NumberField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { WorkShare } from '../reports/reports.dto';

export class AdjustPoints {
  @IdField() member_id!: string;
  @NumberField({ min: -LIMITS.points, max: LIMITS.points, decimals: 2 }) points!: number;
  @TextField({ max: LIMITS.reason }) reason!: string;
  @WeekField({ optional: true, description: 'The week that it counts in; this one by default.' })
  week_time_id?: Day;
}

export class PointsQuery extends PageQuery {
  @IdField({ optional: true, description: 'The caller by default.' }) member_id?: string;
}

export class PeriodQuery extends PageQuery {
  @EnumField(PERIOD_KINDS, { optional: true, description: 'MONTH by default.' })
  period?: PeriodKind;
  @DayField({ optional: true, description: 'A day in the period; in last week by default.' })
  date?: Day;
}

export class TotalsQuery extends PageQuery {
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
}

/** Its work and its sums leave out the projects that the reader may not see. */
export class Working {
  @Output.number({ description: 'Before the cap.' }) earned!: number;
  @Output.number({ description: 'When the week was posted.' }) unconfirmed_hours!: number;
  @Output.number() capacity!: number;
  @Output.number({ description: 'Without unconfirmed hours that were on time.' })
  due_hours!: number;
  @Output.number() on_time_hours!: number;
  @Output.integer({ description: 'Good weeks in a row, with this one.' }) streak!: number;
  /** What was completed or due. */
  @Output.list(WorkShare) items!: WorkShare[];
  @Output.boolean({ description: 'Work that the reader may not see counted too.' })
  has_other_work!: boolean;
}

/** Its lines are stored apart. */
export interface StoredWorking extends Pick<Working, 'capacity' | 'streak'> {
  good_week_percent: number;
}

export class PointEntry {
  @Output.id() id!: string;
  @Output.instant() created_at!: string;
  @Output.id() member_id!: string;
  @Output.day() week_time_id!: Day;
  @Output.number() base!: number;
  @Output.number() multiplier!: number;
  @Output.number() points!: number;
  @Output.number({ description: "All of this member's, in the month of its week." })
  month_points!: number;
  @Output.object(Working, { ...NULLABLE, description: 'Null in an adjustment.' })
  working!: Working | null;
  @Output.text(NULLABLE) reason!: string | null;
  @Output.object(Person, NULLABLE) adjusted_by!: Person | null;
  @Output.object(Person, {
    ...NULLABLE,
    description:
      'In a further entry, for hours of this or an earlier week that were confirmed after it was posted.',
  })
  confirmed_by!: Person | null;
}

export class Player extends Person {
  @Output.integer({ description: 'Ties share one.' }) rank!: number;
  @Output.number() points!: number;
  @Output.number({ description: 'Of the first, on whichever page.' }) top_points!: number;
  @Output.number({ description: 'Of their latest week in the period.' }) multiplier!: number;
  @Output.boolean({ description: 'Whether the reader may open their history.' }) is_open!: boolean;
}

export class RankedProject extends ProjectLink {
  @Output.integer() rank!: number;
  @Output.integer() total_goals!: number;
  @Output.integer() completed_goals!: number;
  @Output.number() percent!: number;
}
