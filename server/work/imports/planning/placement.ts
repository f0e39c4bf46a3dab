import { type Day, mondayOf } from '../../../contract/dates';
import type { ProjectScope } from '../../projects/project-access';
import type { Entry } from '../reading/entry';
import type { WorkValues } from '../work-values';

/** For the tasks that name no goal, in a project that needs one. */
const DEFAULT_GOAL = 'Imported';

export interface Placement {
  week: Day;
  /** The name of a goal of that week, which is made if need be. */
  goal: string | null;
}

/** Finished work is dated as well as the file allows, so that it is not taken for this week's. */
export function doneDayOf(entry: Entry, { status, deadline }: WorkValues, today: Day): Day | null {
  if (status !== 'COMPLETED') return null;
  const day = entry.completed_on ?? deadline ?? today;
  return day < today ? day : today;
}

/** Open work goes on this week's board, and finished work into the week in which it was done. */
export function placementOf(
  project: ProjectScope,
  entry: Entry,
  values: WorkValues,
  today: Day,
): Placement | null {
  const isBacklog = values.status === 'BACKLOG';
  if (isBacklog && !entry.week) return null;
  const goal = entry.goal ?? (isBacklog ? null : DEFAULT_GOAL);
  return {
    week: entry.week ?? mondayOf(doneDayOf(entry, values, today) ?? today),
    goal: project.management_type === 'GOAL' ? goal : null,
  };
}
