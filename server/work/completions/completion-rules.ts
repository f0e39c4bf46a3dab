import { dueDateOf, type RecordChange } from './progress';
import { isInPostedWeek, type ChangeContext, type RecordFacts } from './record-facts';

/** Cancelled work is due only if it was late already. Its other misses count again if it is reopened. */
export function noteCancellation(
  { record, completion }: RecordFacts,
  { after }: RecordChange,
  { today }: ChangeContext,
): void {
  if (after.isCancelled) record.cancelled_on ??= record.fixed_on ?? completion?.day ?? today;
  else record.cancelled_on = null;
}

/** A fixer is judged by when the bug became ready to test, since the retest is not in their hands. */
export function noteFix(
  { record, completion }: RecordFacts,
  { after }: RecordChange,
  { today }: ChangeContext,
): void {
  if (after.isReadyToTest) record.fixed_on ??= completion?.day ?? today;
  else if (!after.isDone) record.fixed_on = null;
}

export function noteReopening(facts: RecordFacts, { today }: ChangeContext): void {
  if (!facts.completion) return;
  facts.record.former_completion = facts.completion;
  facts.record.reopened_on = today;
  facts.completion = null;
}

/** Work that is unticked and ticked again on one day keeps its first completion, if that can still earn. */
export function noteCompletion(
  facts: RecordFacts,
  { after }: RecordChange,
  context: ChangeContext,
): void {
  const { former_completion: former, reopened_on } = facts.record;
  const isTickedAgain =
    former && reopened_on === context.today && !isInPostedWeek(former.day, context);
  const setter = facts.shares.find(({ dated_on }) => dated_on);
  facts.completion ??= isTickedAgain
    ? former
    : {
        record_id: after.id,
        day: context.today,
        due_date: dueDateOf(after),
        completed_by: context.actorId,
        dated_by: setter?.member_id ?? null,
        dated_on: setter?.dated_on ?? null,
      };
  facts.record.former_completion = null;
  facts.record.reopened_on = null;
}
