import { OmitType, PartialType } from '@nestjs/swagger';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PRIORITIES, type Priority } from '../../contract/priority';
import {
  GOAL_MESSAGES,
  GOAL_STATUSES,
  GOAL_TYPES,
  type GoalStatus,
  type GoalType,
} from '../../contract/week-goals';
import { Person } from '../../people/members/members.dto';
import { Named, RecordView } from '../../platform/http/common.dto';
import {
  EnumField,
  EnumsField,
  ExpectedField,
  IdField,
  ObjectsField,
  RichTextField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { SortedPageQuery } from '../../platform/http/paging';

export class GoalProject extends Named {
  @Shown.text(NULLABLE) logo!: string | null;
}

export class Goal extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.object(GoalProject) project!: GoalProject;
  @Shown.day() week_time_id!: Day;
  @Shown.text() name!: string;
  @Shown.text(NULLABLE) description!: string | null;
  @Shown.enum(GOAL_TYPES) type!: GoalType;
  @Shown.enum(GOAL_STATUSES) status!: GoalStatus;
  @Shown.enum(PRIORITIES) priority!: Priority;
  @Shown.integer() total_tasks!: number;
  @Shown.integer() completed_tasks!: number;
  @Shown.id() created_by!: string;
  @Shown.object(Person) created_by_info!: Person;
  @Shown.integer({ description: "Counts up through a project's goals." }) number!: number;
}

const requiredMessage = GOAL_MESSAGES.required;

export class CreateGoal {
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
}

export class CreateGoals {
  @ObjectsField(CreateGoal, { min: 1 })
  items!: CreateGoal[];
}

export class UpdateGoal extends PartialType(OmitType(CreateGoal, ['name']), {
  skipNullProperties: false,
}) {
  @TextField({ max: LIMITS.derivedGoalName, optional: true, requiredMessage })
  name?: string;

  @ExpectedField()
  expected?: Record<string, unknown>;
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

  @EnumsField(GOAL_TYPES)
  types?: GoalType[];

  @EnumsField(PRIORITIES)
  priorities?: Priority[];
}
