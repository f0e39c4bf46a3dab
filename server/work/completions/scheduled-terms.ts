import type { EntityManager } from 'typeorm';
import { known } from '../../platform/records';
import type { Task } from '../tasks/task-views.dto';
import { blankTerms, editFacts, loadFacts } from './record-facts';
import type { ShareTermsEntity } from './share-terms.entity';

// A schedule makes tasks in someone's name, but that person has not looked at their estimates.

type Placed = Pick<Task, 'id' | 'project_id'>;

const keyOf = ({ id, project_id }: Placed): { id: string; projectId: string } => ({
  id,
  projectId: project_id,
});

/** A copy is as confirmed as its original, except for whoever made it repeat. */
export async function inheritTerms(
  manager: EntityManager,
  original: Placed,
  copy: Placed,
): Promise<void> {
  const facts = await loadFacts(manager, [original, copy].map(keyOf));
  const inherited = known(facts.get(original.id)).terms.map(
    ({ member_id, confirmed_estimate, confirmed_portion, has_set_repeat }): ShareTermsEntity => ({
      ...blankTerms(copy.id, member_id),
      confirmed_estimate: has_set_repeat ? 0 : confirmed_estimate,
      confirmed_portion,
      has_set_repeat,
    }),
  );
  await editFacts(manager, [known(facts.get(copy.id))], (each) => (each.terms = inherited));
}

/** For the tasks of a process's run: `confirmedHours` has those who set their own hours in it. */
export async function setTermsOfRun(
  manager: EntityManager,
  tasks: Task[],
  confirmedHours: Map<string, number>,
): Promise<void> {
  const facts = await loadFacts(manager, tasks.map(keyOf));
  await editFacts(manager, [...facts.values()], (each) => {
    const memberId = known(tasks.find(({ id }) => id === each.id)?.member_id);
    const confirmed_estimate = confirmedHours.get(memberId) ?? null;
    each.terms = [{ ...blankTerms(each.id, memberId), confirmed_estimate }];
  });
}
