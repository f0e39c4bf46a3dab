import type { Day } from '../../../contract/dates';
import type { ImportType } from '../../../contract/imports';
import type { TaskLabel } from '../../../contract/tasks';
import type { WorkValues } from '../work-values';

/** What a row says of a task or a bug. */
export interface Entry {
  row: number;
  name: string;
  /** Why it cannot be imported. */
  problem?: string;
  /** What is not imported as it was written. */
  notes: string[];

  /** Tells it from the other rows, in this file and in later ones. */
  key: string;
  /** What rows may call it as their parent. */
  aliases: string[];
  parent?: string;
  /** The record that it was exported from, if it is Weekline's own. */
  origin: { id?: string; version?: number; code?: string };

  type: ImportType;
  /** A field is left out where its cell is empty. */
  values: Partial<WorkValues>;
  /** In place of what was not understood. Good enough for a new record, but not to change one. */
  standIns: Partial<WorkValues>;
  label?: TaskLabel;
  week?: Day;
  goal?: string;
  created_on?: Day;
  completed_on?: Day;
}
