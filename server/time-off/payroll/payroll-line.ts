import type { Day } from '../../contract/dates';
import { REQUEST_TYPES } from '../../contract/time-requests';
import type { Person } from '../../platform/access/person';
import type { DatedWarning } from '../time-requests/overtime-warnings';

export type Employee = Person & { code: string | null };
export const ENTRY_TYPES = [...REQUEST_TYPES, 'PARKING', 'WORK'] as const;
export type EntryType = (typeof ENTRY_TYPES)[number];

/** One request, one day's parking, or one day that was due to be worked. It names no leave type, since the Accountant reads it. */
export interface PayrollEntry {
  date: Day;
  type: EntryType;
  /** Hours for time off, overtime and work, and otherwise days. */
  quantity: number;
  billable_days?: number;
  insured_days?: number;
  /** Of overtime. */
  rate?: number;
  /** Of parking, in đồng. */
  fee?: number;
}

/** All that one member's figures for some dates are added up from. */
export interface PayrollLine {
  entries: PayrollEntry[];
  warnings: DatedWarning[];
}

/** What puts a member on the Summary and Parking tabs, even with nothing to count. */
export interface TabFlags {
  is_staff: boolean;
  has_parking: boolean;
}
