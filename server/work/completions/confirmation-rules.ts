import { isDeepStrictEqual } from 'node:util';
import { type Day, mondayOf } from '../../contract/dates';
import { toHundredths } from '../../contract/numbers';
import { portionOf, type Progress, type RecordChange } from './progress';
import { type ChangeContext, type RecordFacts, termsOf } from './record-facts';
import type { ShareTermsEntity } from './share-terms.entity';

// A member's confirmed hours are their confirmed estimate times their confirmed portion. Their own
// changes leave those two as they were. Only other people's changes move them.

export function applyConfirmationRules(
  facts: RecordFacts,
  change: RecordChange,
  { actorId, isClient, today }: ChangeContext,
): void {
  const { record } = facts;
  const { before, after } = change;
  const own = termsOf(facts, actorId);
  if (record.confirmed_estimate !== null) own.confirmed_estimate ??= record.confirmed_estimate;
  pinOwnTerms(facts, change, own);
  if (isRepeatBroughtForward(change, today)) own.has_set_repeat = true;

  for (const terms of facts.terms) {
    const isOverruled = terms.declined_hours !== null && !facts.lead_ids.includes(actorId);
    if (terms !== own) followOthersChange(terms, change, !isClient && !isOverruled);
  }

  if (after.estimate !== before.estimate)
    record.confirmed_estimate = isClient ? (record.confirmed_estimate ?? before.hours) : null;
  for (const memberId of after.memberIds)
    termsOf(facts, memberId).confirmed_estimate ??= record.confirmed_estimate;
}

/** Moving a repeating task into the past brings its next copy early. A monthly one goes by its deadline. */
function isRepeatBroughtForward({ before, after }: RecordChange, today: Day): boolean {
  if (!after.frequency) return false;
  const isMovedBack = (from: Day | null, to: Day | null, present: Day): boolean =>
    !!to && to < present && (!from || to < from);
  return (
    after.frequency !== before.frequency ||
    isMovedBack(before.week, after.week, mondayOf(today)) ||
    (after.frequency === 'MONTHLY' && isMovedBack(before.deadline, after.deadline, today))
  );
}

function pinOwnTerms(
  { completion }: RecordFacts,
  { before, after, subtaskHoursAdded }: RecordChange,
  own: ShareTermsEntity,
): void {
  if (after.estimate !== before.estimate || subtaskHoursAdded !== undefined)
    own.confirmed_estimate ??= before.hours;

  // Picking up work that nobody has takes nothing from anyone, unless someone else has finished it.
  const isFree =
    before.memberIds.length === 0 && (!before.isDone || completion?.completed_by === own.member_id);
  const isReopened = before.isDone && !after.isDone;
  if (!isFree && (isReopened || !haveSameAssignees(before, after)))
    own.confirmed_portion ??= portionOf(before, own.member_id);

  // Whoever reopens imported history, or restores work that someone else deleted, has no confirmed share of it.
  const isRestored = before.isDeleted && !after.isDeleted;
  if ((isReopened && !completion) || (isRestored && !own.has_deleted)) own.confirmed_portion = 0;
  own.has_deleted = after.isDeleted;
}

/** A Client's change confirms nothing, and only a lead's confirms hours that were declined. */
function followOthersChange(
  terms: ShareTermsEntity,
  { before, after, subtaskHoursAdded = 0 }: RecordChange,
  canConfirm: boolean,
): void {
  const isEstimated = canConfirm && after.estimate !== null && after.estimate !== before.estimate;
  if (terms.confirmed_estimate !== null && (isEstimated || after.hours !== before.hours)) {
    // Whoever changes one sub-task confirms only the hours that they add.
    const raised = toHundredths(terms.confirmed_estimate + subtaskHoursAdded);
    terms.confirmed_estimate = isEstimated ? after.hours : Math.min(raised, after.hours);
  }

  const portion = portionOf(after, terms.member_id);
  const isSettled =
    isEstimated || (after.isDone && !before.isDone) || !haveSameAssignees(before, after);
  if (canConfirm && portion > portionOf(before, terms.member_id)) terms.confirmed_portion = null;
  else if (terms.confirmed_portion !== null && isSettled)
    terms.confirmed_portion = Math.min(terms.confirmed_portion, portion);

  if (isEstimated || after.frequency !== before.frequency) terms.has_set_repeat = false;
  terms.has_deleted = false;
}

const haveSameAssignees = (before: Progress, after: Progress): boolean =>
  isDeepStrictEqual(before.memberIds.toSorted(), after.memberIds.toSorted());

/** The hours that a miss counts for. Lowering one's own share does not lower them. `sharesWhere` has the same in SQL. */
export function dueHoursOf(record: Progress, terms: ShareTermsEntity): number {
  const portion = portionOf(record, terms.member_id);
  const given = (terms.confirmed_estimate ?? record.hours) * (terms.confirmed_portion ?? portion);
  return Number(Math.max(record.hours * portion, given).toFixed(6));
}
