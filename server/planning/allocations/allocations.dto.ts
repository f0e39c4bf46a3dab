import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { HOURS_MESSAGE, type LoadLevel, LOADS } from '../../contract/planning';
import {
  PROJECT_STATUSES,
  PROJECT_TYPES,
  type ProjectStatus,
  type ProjectType,
} from '../../contract/projects';
import { Person } from '../../people/members/members.dto';
import { Edit } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumsField,
  IdField,
  IdsField,
  NumberField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { Week } from '../../work/weeks/weeks.dto';
import { WeekRangeQuery } from '../week-range';

export class SetAllocation extends Edit {
  @IdField() member_id!: string;
  @IdField() project_id!: string;
  @WeekField() week_time_id!: Day;
  @NumberField({ min: 0, max: LIMITS.weekHours, decimals: 2, message: HOURS_MESSAGE })
  hours!: number;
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

export class Load {
  @Shown.day() week_time_id!: Day;
  @Shown.number() capacity!: number;
  @Shown.number({ description: "The member's hours in all projects." }) total_hours!: number;
  @Shown.integer(NULLABLE) load_percent!: number | null;
}

export class PlanCell extends Load {
  @Shown.number() hours!: number;
  @Shown.number({ description: "The member's share of the estimates of that week's tasks." })
  estimate_hour!: number;
}

const HIDDEN = { ...NULLABLE, description: 'Null for work that the reader may not see.' };

export class Allocation extends PlanCell {
  @Shown.id() id!: string;
  @Shown.id() member_id!: string;
  @Shown.object(Person) member!: Person;
  @Shown.id(HIDDEN) project_id!: string | null;
  @Shown.text() project_name!: string;
  @Shown.object(Week) week!: Week;
}

/** One member's hours in one project. */
export class PlanLine {
  @Shown.object(Person) member!: Person;
  @Shown.object(ProjectLink, HIDDEN) project!: ProjectLink | null;
  @Shown.boolean() can_edit!: boolean;
  @Shown.list(PlanCell) cells!: PlanCell[];
}

export class TeammatePlan extends Person {
  @Shown.list(Load) loads!: Load[];
  @Shown.list(PlanLine) lines!: PlanLine[];
}

class ProjectWeek {
  @Shown.day() week_time_id!: Day;
  @Shown.number() hours!: number;
  @Shown.number({
    ...NULLABLE,
    description: 'Null if there is none, or the reader may not see it.',
  })
  planned_hours!: number | null;
}

export class ProjectPlan extends ProjectLink {
  @Shown.boolean() can_edit!: boolean;
  @Shown.list(ProjectWeek) weeks!: ProjectWeek[];
  @Shown.list(PlanLine) lines!: PlanLine[];
}
