import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { type LoadLevel, LOADS, PLAN_MESSAGES } from '../../contract/planning';
import {
  PROJECT_STATUSES,
  PROJECT_TYPES,
  type ProjectStatus,
  type ProjectType,
} from '../../contract/projects';
import { Person } from '../../platform/access/person';
import { Edit } from '../../platform/http/edit-of';
import {
  BooleanField,
  DayField,
  EnumsField,
  IdField,
  IdsField,
  NumberField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { Week } from '../../work/weeks/weeks.dto';
import { ProjectCredits } from '../credits/credits.dto';
import { WeekRangeQuery } from '../weeks/weeks.dto';
import { IntersectionType } from '@nestjs/swagger';

class BookedHours {
  @IdField() member_id!: string;
  @IdField() project_id!: string;
  @NumberField({ min: 0, max: LIMITS.weekHours, decimals: 2, message: PLAN_MESSAGES.hours })
  hours!: number;
  @BooleanField({
    description: 'They are then `tentative_hours`, which count towards neither load nor credits.',
  })
  is_tentative?: boolean;
}

export class SetAllocation extends IntersectionType(BookedHours, Edit) {
  @WeekField() week_time_id!: Day;
}

export class BookRange extends BookedHours {
  @DayField() start_date!: Day;
  @DayField({ description: 'Every week that the range touches gets the hours.' }) end_date!: Day;
}

export class CopyWeek {
  @WeekField({ description: 'The week to fill from the one before it.' }) week_time_id!: Day;
  @IdsField() project_ids?: string[];
  @IdsField() member_ids?: string[];
}

export class AllocationsQuery extends WeekRangeQuery {
  @IdField({ optional: true }) member_id?: string;
  @IdField({ optional: true }) project_id?: string;
  @WeekField({ optional: true }) week_time_id?: Day;
}

export class TeammatePlansQuery extends WeekRangeQuery {
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
  @IdsField() member_ids?: string[];
  @IdsField() team_ids?: string[];
  @BooleanField() is_designer?: boolean;
  /** In the range's first week. */
  @EnumsField(LOADS) loads?: LoadLevel[];
}

export class ProjectPlansQuery extends WeekRangeQuery {
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
  @IdField({ optional: true }) project_id?: string;
  @EnumsField(PROJECT_STATUSES) statuses?: ProjectStatus[];
  @EnumsField(PROJECT_TYPES) types?: ProjectType[];
}

export class EstimatesQuery extends WeekRangeQuery {
  @IdField() project_id!: string;
}

export class Estimate {
  @Output.id() project_id!: string;
  @Output.id() member_id!: string;
  @Output.day() week_time_id!: Day;
  @Output.number() estimate_hour!: number;
}

export class Load {
  @Output.day() week_time_id!: Day;
  @Output.number() capacity!: number;
  @Output.number({ description: "The member's hours in all projects." }) total_hours!: number;
  @Output.number({ description: 'Their tentative hours in all projects, apart from the load.' })
  total_tentative_hours!: number;
  @Output.integer(NULLABLE) load_percent!: number | null;
}

export class PlanCell extends Load {
  @Output.number() hours!: number;
  @Output.number() tentative_hours!: number;
  @Output.number({ description: "The member's share of the estimates of that week's tasks." })
  estimate_hour!: number;
}

const HIDDEN = { ...NULLABLE, description: 'Null for work that the reader may not see.' };

export class Allocation extends PlanCell {
  @Output.id() id!: string;
  @Output.id() member_id!: string;
  @Output.object(Person) member!: Person;
  @Output.id(HIDDEN) project_id!: string | null;
  @Output.text() project_name!: string;
  @Output.object(Week) week!: Week;
}

export class Booking {
  @Output.list(Allocation) allocations!: Allocation[];
  @Output.object(ProjectCredits) credits!: ProjectCredits;
}

/** One member's hours in one project. */
export class PlanLine {
  @Output.object(Person) member!: Person;
  @Output.object(ProjectLink, HIDDEN) project!: ProjectLink | null;
  @Output.boolean() can_edit!: boolean;
  @Output.list(PlanCell) cells!: PlanCell[];
}

export class TeammatePlan extends Person {
  @Output.list(Load) loads!: Load[];
  @Output.list(PlanLine) lines!: PlanLine[];
}

class ProjectWeek {
  @Output.day() week_time_id!: Day;
  @Output.number() hours!: number;
  @Output.number() tentative_hours!: number;
  @Output.number({
    ...NULLABLE,
    description: 'Null if there is none, or the reader may not see it.',
  })
  planned_hours!: number | null;
}

export class ProjectPlan extends ProjectLink {
  @Output.boolean() can_edit!: boolean;
  @Output.number({
    description: 'The credits that its plan lacks. 0 for those who do not manage it.',
  })
  credits_short!: number;
  @Output.list(ProjectWeek) weeks!: ProjectWeek[];
  @Output.list(PlanLine) lines!: PlanLine[];
}
