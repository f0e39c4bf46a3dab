import { pipelined } from '../../platform/database/transaction';
import { insertMany } from '../../platform/database/writes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { defaultDeadlineOf, portionOf, type Progress } from './progress';
import {
  blankRecordTerms,
  blankTerms,
  type ChangeContext,
  editFacts,
  hasValues,
  loadFacts,
  type RecordFacts,
  termsOf,
} from './record-facts';
import { RecordTermsEntity } from './record-terms.entity';
import { ShareTermsEntity } from './share-terms.entity';

/** A new record's hours are unconfirmed for its creator, and a deadline that has passed binds nobody. */
function termsOfNew(
  created: Progress,
  { actorId, isClient, today }: ChangeContext,
): Pick<RecordFacts, 'record' | 'terms'> {
  const { id, deadline } = created;
  const record = {
    ...blankRecordTerms(id),
    confirmed_estimate: isClient && created.hours > 0 ? 0 : null,
    default_deadline: defaultDeadlineOf(created, today),
    fixed_on: created.isReadyToTest ? today : null,
  };
  const terms = [
    {
      ...blankTerms(id, actorId),
      confirmed_estimate: 0,
      dated_on: deadline && today,
      has_own_deadline: !!deadline,
      has_set_repeat: !!created.frequency,
    },
  ];
  if (deadline && (deadline < today || record.default_deadline))
    for (const memberId of created.memberIds)
      termsOf({ id, terms }, memberId).waived_deadline = deadline;
  return { record, terms };
}

export async function insertTermsOfNew(
  work: Work,
  records: Progress[],
  context: ChangeContext,
): Promise<void> {
  const all = records.map((created) => termsOfNew(created, context));
  const shares = all.flatMap(({ terms }) => terms);
  await pipelined(
    insertMany(work, ShareTermsEntity, shares),
    insertMany(work, RecordTermsEntity, all.map(({ record }) => record).filter(hasValues)),
  );
}

// A schedule makes tasks in someone's name, but that person has not looked at their estimates.

/** Forgets that the record was made in someone's name, but not that it was made after its deadline. */
function resetTerms(facts: RecordFacts): void {
  facts.terms = facts.terms.map(({ member_id, waived_deadline }) => ({
    ...blankTerms(facts.id, member_id),
    waived_deadline,
  }));
}

/** A copy is as confirmed as its original, except for whoever made it repeat. */
export async function inheritTerms(
  { manager }: Work,
  original: Progress,
  copy: Progress,
): Promise<void> {
  const facts = await loadFacts(manager, [original, copy]);
  await editFacts(manager, [assertDefined(facts.get(copy.id))], (each) => {
    resetTerms(each);
    for (const inherited of assertDefined(facts.get(original.id)).terms) {
      const terms = termsOf(each, inherited.member_id);
      terms.confirmed_estimate = inherited.has_set_repeat ? 0 : inherited.confirmed_estimate;
      terms.confirmed_portion = inherited.confirmed_portion;
      terms.has_set_repeat = inherited.has_set_repeat;
    }
  });
}

/** For the tasks of a process's run: `confirmedHours` has those who set their own hours in it. */
export async function setTermsOfRun(
  { manager }: Work,
  tasks: Progress[],
  confirmedHours: Map<string, number>,
): Promise<void> {
  const facts = await loadFacts(manager, tasks);
  await editFacts(manager, [...facts.values()], (each) => {
    const memberId = assertDefined(tasks.find(({ id }) => id === each.id)?.memberIds[0]);
    resetTerms(each);
    termsOf(each, memberId).confirmed_estimate = confirmedHours.get(memberId) ?? null;
  });
}

/** For someone who gives themselves another's place in a task's next copy, which inherits these terms. */
export async function pinPortion(
  { manager }: Work,
  task: Progress,
  memberId: string,
): Promise<void> {
  const facts = await loadFacts(manager, [task]);
  await editFacts(manager, [...facts.values()], (each) => {
    termsOf(each, memberId).confirmed_portion ??= portionOf(task, memberId);
  });
}
