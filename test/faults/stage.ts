import { dayIn, DEFAULT_TIME_ZONE } from '@contract/dates';
import { commentCountsQuery } from '@/features/comments/queries';
import { inboxQuery } from '@/features/notifications/queries';
import { projectsQuery } from '@/features/projects/queries';
import { tasksQuery } from '@/features/tasks/queries';
import { goalsQuery } from '@/features/week-goals/queries';
import { Tab } from '../live/tab';
import { cableTo } from '../support/cable';
import { signIn } from '../support/caller';
import { addGoal, addPerson, addProject, WEEK } from '../support/factories';
import type { Cluster } from './cluster';
import { Load } from './load';
import { randomFrom } from './random';

const today = dayIn(DEFAULT_TIME_ZONE, new Date());

/** A private project under load, with its board open on both APIs, as staff and as a Client. */
export async function setStage(cluster: Cluster, seed: string) {
  const writer = await signIn(cluster.apiUrls[0]);
  const assignee = await addPerson(writer);
  const client = await addPerson(writer, { permissions: ['Client'] });
  const project = await addProject(writer, {
    visibility: 'PRIVATE',
    member_ids: [assignee.id],
    stakeholder_emails: [client.member.email],
  });
  const goal = await addGoal(writer, project);

  const screens = [
    ...['TO_DO', 'IN_PROGRESS'].map((status) =>
      tasksQuery({ project_id: project.id, statuses: [status] }, today),
    ),
    goalsQuery(project.id, WEEK),
    commentCountsQuery(project.id, 'TASK'),
    projectsQuery({}),
    inboxQuery,
  ];
  const cables = await Promise.all(cluster.apiUrls.map(cableTo));
  const open = (caller, api) => Tab.open(caller.at(cables[api].url), screens, 500);
  const tabs = [await open(assignee, 0), await open(assignee, 1), await open(client, 1)];

  const stage = { cluster, writer, assignee, project, goal, cables, tabs };
  return { ...stage, load: new Load(stage, seed), random: randomFrom(seed), removed: [] };
}
