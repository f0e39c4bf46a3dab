import { pipelined } from '../../platform/database/transaction';
import { insertMany } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { defaultDeadlineOf, portionOf, type Progress } from './progress';
import {
  blankRecordBasis,
  blankShareBasis,
  type ChangeContext,
  editFacts,
  hasValues,
  loadFacts,
  type RecordFacts,
  basisOf,
} from './record-facts';
import { RecordBasisEntity } from './record-basis.entity';
import { ShareBasisEntity } from './share-basis.entity';

/** A new record's hours are unconfirmed for its creator, and a deadline that has passed binds nobody. */
function basisOfNew(
  created: Progress,
  { actorId, isClient, today }: ChangeContext,
): Pick<RecordFacts, 'record' | 'shares'> {
  const { id, deadline } = created;
  const record = {
    ...blankRecordBasis(id),
    confirmed_estimate: isClient && created.hours > 0 ? 0 : null,
    default_deadline: defaultDeadlineOf(created, today),
    fixed_on: created.isReadyToTest ? today : null,
  };
  const shares = [
    {
      ...blankShareBasis(id, actorId),
      confirmed_estimate: 0,
      dated_on: deadline && today,
      has_own_deadline: !!deadline,
      has_set_repeat: !!created.frequency,
    },
  ];
  if (deadline && (deadline < today || record.default_deadline))
    for (const memberId of created.memberIds)
      basisOf({ id, shares }, memberId).waived_deadline = deadline;
  return { record, shares };
}

export async function insertBasisOfNew(
  tx: Transaction,
  records: { created: Progress; context: ChangeContext }[],
): Promise<void> {
  const all = records.map(({ created, context }) => basisOfNew(created, context));
  const shares = all.flatMap(({ shares }) => shares);
  await pipelined(
    insertMany(tx, ShareBasisEntity, shares),
    insertMany(tx, RecordBasisEntity, all.map(({ record }) => record).filter(hasValues)),
  );
}

// A schedule makes tasks in someone's name, but that person has not looked at their estimates.

/** Forgets that the record was made in someone's name, but not that it was made after its deadline. */
function resetBasis(facts: RecordFacts): void {
  facts.shares = facts.shares.map(({ member_id, waived_deadline }) => ({
    ...blankShareBasis(facts.id, member_id),
    waived_deadline,
  }));
}

/** A copy is as confirmed as its original, except for whoever made it repeat. */
export async function inheritBasis(
  { manager }: Transaction,
  original: Progress,
  copy: Progress,
): Promise<void> {
  const facts = await loadFacts(manager, [original, copy]);
  await editFacts(manager, [assertDefined(facts.get(copy.id))], (each) => {
    resetBasis(each);
    for (const inherited of assertDefined(facts.get(original.id)).shares) {
      const basis = basisOf(each, inherited.member_id);
      basis.confirmed_estimate = inherited.has_set_repeat ? 0 : inherited.confirmed_estimate;
      basis.confirmed_portion = inherited.confirmed_portion;
      basis.has_set_repeat = inherited.has_set_repeat;
    }
  });
}

/** For the tasks of a process's run: `confirmedHours` has those who set their own hours in it. */
export async function setBasisOfRun(
  { manager }: Transaction,
  tasks: Progress[],
  confirmedHours: Map<string, number>,
): Promise<void> {
  const facts = await loadFacts(manager, tasks);
  await editFacts(manager, [...facts.values()], (each) => {
    const memberId = assertDefined(tasks.find(({ id }) => id === each.id)?.memberIds[0]);
    resetBasis(each);
    basisOf(each, memberId).confirmed_estimate = confirmedHours.get(memberId) ?? null;
  });
}

/** For someone who gives themselves another's place in a task's next copy, which inherits this basis. */
export async function pinPortion(
  { manager }: Transaction,
  task: Progress,
  memberId: string,
): Promise<void> {
  const facts = await loadFacts(manager, [task]);
  await editFacts(manager, [...facts.values()], (each) => {
    basisOf(each, memberId).confirmed_portion ??= portionOf(task, memberId);
  });
}
