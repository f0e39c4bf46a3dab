import { type Day, weekOf } from '../contract/dates';
import { conflict } from '../platform/errors/api-error';
import { IdField, WeekField } from '../platform/http/fields/input-fields';

export class WeekOfProject {
  @IdField() project_id!: string;
  @WeekField() week_time_id!: Day;
}

export function assertBegun(week: Day, today: Day): void {
  if (week > today) throw conflict(`The week ${weekOf(week).label} has not begun`, 'week_time_id');
}
