import { OmitType } from '@nestjs/swagger';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PRIORITIES, type Priority } from '../../contract/priority';
import { FREQUENCIES, type Frequency } from '../../contract/recurrence';
import {
  GOAL_MESSAGES,
  GOAL_STATUSES,
  GOAL_TYPES,
  type GoalStatus,
  type GoalType,
} from '../../contract/week-goals';
import { Person } from '../../people/members/members.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  EnumsField,
  IdField,
  ObjectsField,
  RichTextField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { SortedPageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../projects/project-views.dto';
import { Repeats } from './series';

export class Goal extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.object(ProjectLink) project!: ProjectLink;
  @Shown.day() week_time_id!: Day;
  @Shown.text() name!: string;
  @Shown.text(NULLABLE) description!: string | null;
  @Shown.enum(GOAL_TYPES) type!: GoalType;
  @Shown.enum(GOAL_STATUSES) status!: GoalStatus;
  @Shown.enum(PRIORITIES) priority!: Priority;
  @Shown.boolean() is_repeated!: boolean;
  @Shown.enum(FREQUENCIES, NULLABLE) repeat_frequency!: Frequency | null;
  @Shown.integer() total_tasks!: number;
  @Shown.integer() completed_tasks!: number;
  @Shown.integer() open_blockers!: number;
  @Shown.id(NULLABLE) milestone_id!: string | null;
  @Shown.object(Named, NULLABLE) milestone!: Named | null;
  @Shown.id() created_by!: string;
  @Shown.object(Person) created_by_info!: Person;
  @Shown.integer({ description: "Counts up through a project's goals." }) number!: number;
}

const requiredMessage = GOAL_MESSAGES.required;

export class CreateGoal extends Repeats {
  @IdField()
  project_id!: string;

  @WeekField()
  week_time_id!: Day;

  @TextField({ max: LIMITS.name, requiredMessage })
  name!: string;

  @EnumField(GOAL_TYPES, { requiredMessage })
  type!: GoalType;

  @RichTextField()
  description?: string | null;

  @EnumField(GOAL_STATUSES, { optional: true })
  status?: GoalStatus;

  @EnumField(PRIORITIES, { optional: true })
  priority?: Priority;

  @IdField({ nullable: true })
  milestone_id?: string | null;
}

export class CreateGoals {
  @ObjectsField(CreateGoal, { min: 1 })
  items!: CreateGoal[];
}

export class UpdateGoal extends EditOf(OmitType(CreateGoal, ['name'])) {
  @TextField({ max: LIMITS.derivedGoalName, optional: true, requiredMessage })
  name?: string;
}

export class GoalsQuery extends SortedPageQuery {
  @IdField({ optional: true })
  project_id?: string;

  @WeekField({ optional: true })
  week_time_id?: Day;

  @TextField({ max: LIMITS.name, optional: true })
  name?: string;

  @EnumField(GOAL_STATUSES, { optional: true })
  status?: GoalStatus;

  @EnumsField(GOAL_STATUSES)
  statuses?: GoalStatus[];

  @IdField({ optional: true })
  milestone_id?: string;

  @BooleanField({
    description: 'False for a goal that was carried into a later one of its milestone.',
  })
  is_counted?: boolean;

  @IdField({ optional: true, description: 'Goals in which this member has a task.' })
  member_id?: string;

  @EnumField(GOAL_TYPES, { optional: true })
  type?: GoalType;

  @EnumsField(GOAL_TYPES)
  types?: GoalType[];

  @EnumField(PRIORITIES, { optional: true })
  priority?: Priority;

  @EnumsField(PRIORITIES)
  priorities?: Priority[];
}
