import { isDeepStrictEqual } from 'node:util';
import { type Day, mondayOf } from '../../contract/dates';
import { toHundredths } from '../../contract/numbers';
import { isDropped, portionOf, type Progress, type RecordChange } from './progress';
import { type ChangeContext, type RecordFacts, basisOf } from './record-facts';
import type { ShareBasisEntity } from './share-basis.entity';

// A member's confirmed hours are their confirmed estimate times their confirmed portion. Their own
// changes leave those two as they were. Only other people's changes move them.

export function applyConfirmationRules(
  facts: RecordFacts,
  change: RecordChange,
  { actorId, isClient, today }: ChangeContext,
): void {
  const { record } = facts;
  const { before, after } = change;
  const own = basisOf(facts, actorId);
  if (record.confirmed_estimate !== null) own.confirmed_estimate ??= record.confirmed_estimate;
  pinOwnBasis(facts, change, own);
  if (isRepeatBroughtForward(change, today)) own.has_set_repeat = true;

  for (const basis of facts.shares) {
    const isOverruled = basis.declined_hours !== null && !facts.lead_ids.includes(actorId);
    if (basis !== own) followOthersChange(basis, change, !isClient && !isOverruled);
  }

  if (after.estimate !== before.estimate)
    record.confirmed_estimate = isClient ? (record.confirmed_estimate ?? before.hours) : null;
  for (const memberId of after.memberIds)
    basisOf(facts, memberId).confirmed_estimate ??= record.confirmed_estimate;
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

function pinOwnBasis(
  { completion }: RecordFacts,
  { before, after, subtaskHoursAdded }: RecordChange,
  own: ShareBasisEntity,
): void {
  if (after.estimate !== before.estimate || subtaskHoursAdded !== undefined)
    own.confirmed_estimate ??= before.hours;

  // Picking up work that nobody has takes nothing from anyone, unless someone else has finished it.
  const isFree =
    before.memberIds.length === 0 && (!before.isDone || completion?.completed_by === own.member_id);
  const isReopened = before.isDone && !after.isDone;
  if (!isFree && (isReopened || !haveSameAssignees(before, after)))
    own.confirmed_portion ??= portionOf(before, own.member_id);

  // Whoever reopens imported history, or restores work that someone else deleted or cancelled, has no confirmed share of it.
  const isRestored = isDropped(before) && !isDropped(after);
  if ((isReopened && !completion) || (isRestored && !own.has_deleted)) own.confirmed_portion = 0;
  // Editing what someone else has cancelled does not make it one's own doing.
  own.has_deleted = isDropped(after) && (own.has_deleted || !isDropped(before));
}

/** A Client's change confirms nothing, and only a lead's confirms hours that were declined. */
function followOthersChange(
  basis: ShareBasisEntity,
  { before, after, subtaskHoursAdded = 0 }: RecordChange,
  canConfirm: boolean,
): void {
  const isEstimated = canConfirm && after.estimate !== null && after.estimate !== before.estimate;
  if (basis.confirmed_estimate !== null && (isEstimated || after.hours !== before.hours)) {
    // Whoever changes one sub-task confirms only the hours that they add.
    const raised = toHundredths(basis.confirmed_estimate + subtaskHoursAdded);
    basis.confirmed_estimate = isEstimated ? after.hours : Math.min(raised, after.hours);
  }

  const portion = portionOf(after, basis.member_id);
  const isSettled =
    isEstimated || (after.isDone && !before.isDone) || !haveSameAssignees(before, after);
  if (canConfirm && portion > portionOf(before, basis.member_id)) basis.confirmed_portion = null;
  else if (basis.confirmed_portion !== null && isSettled)
    basis.confirmed_portion = Math.min(basis.confirmed_portion, portion);

  if (isEstimated || after.frequency !== before.frequency) basis.has_set_repeat = false;
  if (!isDropped(before) || !isDropped(after)) basis.has_deleted = false;
}

const haveSameAssignees = (before: Progress, after: Progress): boolean =>
  isDeepStrictEqual(before.memberIds.toSorted(), after.memberIds.toSorted());

/** The hours that a miss counts for. Lowering one's own share does not lower them. `sharesWhere` has the same in SQL. */
export function dueHoursOf(record: Progress, basis: ShareBasisEntity): number {
  const portion = portionOf(record, basis.member_id);
  const given = (basis.confirmed_estimate ?? record.hours) * (basis.confirmed_portion ?? portion);
  return Number(Math.max(record.hours * portion, given).toFixed(6));
}
