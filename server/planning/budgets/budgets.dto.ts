import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { type Credits, HOURS_MESSAGE } from '../../contract/planning';
import { PROJECT_TYPES, type ProjectType } from '../../contract/projects';
import { Edit } from '../../platform/http/edit-of';
import {
  DayField,
  EnumField,
  IdField,
  IdsField,
  NumberField,
  TextField,
  WeekField,
} from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export class SetBudget extends Edit {
  @WeekField() week_time_id!: Day;
  @NumberField({
    min: 0,
    max: LIMITS.budgetHours,
    decimals: 2,
    message: HOURS_MESSAGE,
    description: '0 clears it.',
  })
  hours!: number;
}

export class ExtendProject {
  @IdField() project_id!: string;
  @NumberField({ min: 1, max: LIMITS.reportWeeks, description: 'In weeks.' }) duration!: number;
  @EnumField(PROJECT_TYPES, { optional: true, description: 'INTERNAL weeks use no credits.' })
  project_type?: ProjectType;
  @DayField({ optional: true, description: "The week after the project's end by default." })
  start_date?: Day;
  @TextField({ max: LIMITS.reason }) reason!: string;
}

export class DropExtendedWeek {
  @IdField() project_id!: string;
  @WeekField() week_time_id!: Day;
}

export class HealthQuery {
  @IdsField({ optional: false }) project_ids!: string[];
}

class Extension {
  @Shown.enum(PROJECT_TYPES) project_type!: ProjectType;
  @Shown.text() reason!: string;
}

export class BudgetWeek {
  @Shown.day() week_time_id!: Day;
  @Shown.number({ description: 'Planned; 0 if nothing is.' }) hours!: number;
  @Shown.number() allocated_hours!: number;
  @Shown.object(Extension, NULLABLE) extension!: Extension | null;
}

export class ProjectCredits implements Credits {
  @Shown.number(NULLABLE) total!: number | null;
  @Shown.number() used!: number;
  @Shown.number(NULLABLE) left!: number | null;
  @Shown.number({ description: 'Of the latest week that has begun and used any.' })
  weekly_hours!: number;
  @Shown.number(NULLABLE) runway_weeks!: number | null;
}

export class ProjectHealth {
  @Shown.id() id!: string;
  @Shown.integer({ description: "Of this week's plan, with what it has carried over." })
  total_tasks!: number;
  @Shown.integer() completed_tasks!: number;
  @Shown.integer() open_blockers!: number;
  @Shown.integer() overdue_tasks!: number;
  @Shown.integer() overdue_bugs!: number;
  @Shown.number({
    ...NULLABLE,
    description: 'Only for those who see its credits, until it is over.',
  })
  runway_weeks!: number | null;
}
