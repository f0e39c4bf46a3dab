import type { EntityManager } from 'typeorm';
import { type Day, type Month, monthOf } from '../../contract/dates';
import type { Employment } from '../../contract/employment';
import { asMonth, defineMessages, type Message } from '../../contract/messages';
import type { RequestContext } from '../../platform/access/request-context';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import type { ChangePreview } from './change-preview.dto';

export interface OpenDates {
  today: Day;
  lockedMonths: ReadonlySet<Month>;
}

export interface DatedChange {
  /** Everyone by default. */
  memberIds?: string[];
  /** The earliest date that it affects. Any by default. */
  from?: Day;
  /** Sent to each member whose requests the change cancels. */
  cancellationNotice: Message;
}

/** Throws if the edited employment would change a locked month, or cancel a request. */
export type EmploymentCheck = (
  memberId: string,
  edit: (employment: Employment) => Employment,
) => Promise<void>;

export interface PreviewScope extends Pick<DatedChange, 'memberIds' | 'from'> {
  /** Whoever deactivates someone is told what they are owed, though they are not HR. */
  isDeactivation?: boolean;
}

/**
 * The one way to change employment, terms or holidays. `time-off` implements it, since it knows what
 * they move. Also the injection token.
 */
export abstract class DatedChanges {
  /** Call it before reading what is to be changed, and after `lockPeople`. */
  abstract lock(tx: Transaction): Promise<OpenDates>;

  /**
   * Runs `write`, and refuses it if it changes a locked month. Then it cancels the requests that
   * are no longer on a valid day, fills parental leave's new work days, and reassesses leave.
   */
  abstract apply(
    tx: Transaction,
    change: DatedChange,
    write: () => Promise<unknown>,
  ): Promise<void>;

  /** For an import, which has no room to show what each row would cancel. */
  abstract loadEmploymentCheck(manager: EntityManager): Promise<EmploymentCheck>;

  /** Makes the real write and rolls it back, so a preview cannot differ from what saving does. */
  abstract preview(
    context: RequestContext,
    scope: PreviewScope,
    write: (tx: Transaction) => Promise<unknown>,
  ): Promise<ChangePreview>;
}

const ERRORS = defineMessages('datedChange', {
  monthLocked: '{month} is locked for payroll',
});

export function assertMonthOpen({ lockedMonths }: OpenDates, day: Day, field = 'date'): void {
  if (lockedMonths.has(monthOf(day)))
    throw conflict(ERRORS.monthLocked({ month: asMonth(monthOf(day)) }), field);
}
