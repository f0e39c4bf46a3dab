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
import { Person } from '../../platform/access/person';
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
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { SortedPageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../projects/project-views.dto';
import { Repeats } from './series';

export class Goal extends RecordView {
  @Output.id() project_id!: string;
  @Output.object(ProjectLink) project!: ProjectLink;
  @Output.day() week_time_id!: Day;
  @Output.text() name!: string;
  @Output.text(NULLABLE) description!: string | null;
  @Output.enum(GOAL_TYPES) type!: GoalType;
  @Output.enum(GOAL_STATUSES) status!: GoalStatus;
  @Output.enum(PRIORITIES) priority!: Priority;
  @Output.boolean() is_repeated!: boolean;
  @Output.enum(FREQUENCIES, NULLABLE) repeat_frequency!: Frequency | null;
  @Output.integer() total_tasks!: number;
  @Output.integer() completed_tasks!: number;
  @Output.values({
    ...NULLABLE,
    description: 'By field, how many of those counted Clients do not see.',
  })
  hidden_counts!: Record<string, number> | null;
  @Output.integer() open_blockers!: number;
  @Output.id(NULLABLE) milestone_id!: string | null;
  @Output.object(Named, NULLABLE) milestone!: Named | null;
  @Output.id() created_by!: string;
  @Output.object(Person) created_by_info!: Person;
  @Output.integer({ description: "Counts up through a project's goals." }) number!: number;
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
