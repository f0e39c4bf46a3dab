import { pipelined } from '../../platform/database/transaction';
import { insertMany } from '../../platform/database/writes';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { defaultDeadlineOf, type Progress } from './progress';
import {
  blankRecordTerms,
  blankTerms,
  type ChangeContext,
  hasValues,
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
