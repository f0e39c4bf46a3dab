import { bugQuery, bugsQuery } from '@/features/bugs/queries';
import { historyQuery } from '@/features/history/queries';
import { inboxQuery } from '@/features/notifications/queries';
import {
  releaseItemQuery,
  releaseItemsQuery,
  releaseQuery,
  releasesQuery,
} from '@/features/releases/queries';
import { dataOf } from '../../support/caller';
import { addStaffedProject, NEXT_WEEK, WEEK } from '../../support/factories';
import { addItem, addRelease, ASK, ITEMS, RELEASES, SEND_BACK } from '../../support/releases';
import { addBug, addTeam, BUGS, convertToTask, edit, remove } from '../../support/work';
import type { Story } from './converge';

async function newWorld(admin) {
  const team = await addTeam(admin);
  const { lead } = team;
  const project = await addStaffedProject(team);
  const release = await addRelease(lead, project, { target_date: NEXT_WEEK });
  return {
    ...team,
    project,
    release,
    next: await addRelease(lead, project),
    item: await addItem(lead, release),
    bug: await addBug(lead, project),
  };
}

function screensOf({ project: { id }, release, next, item, bug }) {
  const inside = [
    inboxQuery,
    releasesQuery({ project_id: id, statuses: ['CLIENT_CONFIRMING'] }),
    releaseQuery(id, release.id),
    releaseQuery(id, next.id),
    releaseItemsQuery(id, release.id),
    releaseItemsQuery(id, next.id),
    releaseItemQuery(id, item.id),
    historyQuery('release', id, release.id),
    historyQuery('release-item', id, item.id),
    bugsQuery({ project_id: id, release_item_id: item.id }, WEEK),
    bugQuery(id, bug.id),
  ];
  return { freelancer: inside, client: inside, member: [releasesQuery({})] };
}

export const RELEASE_STAGE = { newWorld, screensOf };

const RELEASE = `PUT ${RELEASES}/{id}`;
const ITEM = `PUT ${ITEMS}/{id}`;

export const RELEASE_STORIES: Record<string, Story> = {
  'each change to a release': [
    [`POST ${RELEASES}`, 'planning one', ({ lead, project }) => addRelease(lead, project, ASK)],
    [
      `POST ${ITEMS}`,
      'adding an item',
      async (world) =>
        (world.second = await addItem(world.lead, world.release, {
          member_ids: [world.freelancer.id],
        })),
    ],
    [
      `PUT ${BUGS}/update-many`,
      'linking a bug',
      ({ lead, bug, item }) =>
        dataOf(
          lead.put(`${BUGS}/update-many`, { items: [{ id: bug.id, release_item_id: item.id }] }),
        ),
    ],
    [
      `POST ${BUGS}`,
      'filing bugs on it',
      async (world) => {
        const add = () => addBug(world.lead, world.project, { release_item_id: world.item.id });
        world.filed = [await add(), await add()];
      },
    ],
    [
      `PUT ${BUGS}/{id}`,
      'resolving one',
      ({ lead, bug }) => edit(lead, BUGS, bug, { status: 'RESOLVED' }),
    ],
    [`DELETE ${BUGS}/{id}`, 'deleting one', ({ lead, filed }) => remove(lead, BUGS, filed[0])],
    [
      `POST ${BUGS}/{id}/convert-to-task`,
      'converting one',
      ({ lead, filed }) =>
        convertToTask(lead, filed[1], {
          week_time_id: WEEK,
          new_goal: { name: 'Fixes', type: 'GOAL' },
        }),
    ],
    [
      ITEM,
      'renaming the item',
      ({ lead, item }) => edit(lead, ITEMS, item, { content: 'Renamed' }),
    ],
    [
      `PUT ${ITEMS}/bulk-update`,
      'completing one, and moving another',
      ({ lead, item, second, next }) =>
        dataOf(
          lead.put(`${ITEMS}/bulk-update`, {
            items: [
              { id: item.id, is_completed: true },
              { id: second.id, release_id: next.id },
            ],
          }),
        ),
    ],
    [
      RELEASE,
      'asking the client',
      ({ lead, release }) => edit(lead, RELEASES, release, { ...ASK, name: 'Renamed' }),
    ],
    [
      RELEASE,
      'sending it back',
      ({ client, release }) => edit(client, RELEASES, release, SEND_BACK),
    ],
    [`DELETE ${ITEMS}/{id}`, 'deleting an item', ({ lead, second }) => remove(lead, ITEMS, second)],
    [
      `DELETE ${RELEASES}/{id}`,
      'deleting it',
      ({ lead, release }) => remove(lead, RELEASES, release),
    ],
  ],
};
