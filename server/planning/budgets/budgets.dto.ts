import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { PLAN_MESSAGES } from '../../contract/planning';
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
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

export class SetBudget extends Edit {
  @WeekField() week_time_id!: Day;
  @NumberField({
    min: 0,
    max: LIMITS.budgetHours,
    decimals: 2,
    message: PLAN_MESSAGES.hours,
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
  @Output.enum(PROJECT_TYPES) project_type!: ProjectType;
  @Output.text() reason!: string;
}

export class BudgetWeek {
  @Output.day() week_time_id!: Day;
  @Output.number({ description: 'Planned; 0 if nothing is.' }) hours!: number;
  @Output.number() allocated_hours!: number;
  @Output.object(Extension, NULLABLE) extension!: Extension | null;
}

export class ProjectHealth {
  @Output.id() id!: string;
  @Output.integer({ description: "Of this week's plan, with what it has carried over." })
  total_tasks!: number;
  @Output.integer() completed_tasks!: number;
  @Output.integer() open_blockers!: number;
  @Output.integer() overdue_tasks!: number;
  @Output.integer() overdue_bugs!: number;
  @Output.number({
    ...NULLABLE,
    description: 'Only for those who see its credits, until it is over.',
  })
  runway_weeks!: number | null;
}
