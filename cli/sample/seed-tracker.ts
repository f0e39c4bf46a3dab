import { shiftDay } from '../../server/contract/dates';
import type { RelationType } from '../../server/contract/relations';
import type { TagColor } from '../../server/contract/tags';
import { assertDefined } from '../../server/platform/utils/collections';
import { FollowsService } from '../../server/records/follows/follows.service';
import { BugsService } from '../../server/work/bugs/bugs.service';
import { generalFeatureId } from '../../server/work/features/feature.presenter';
import { FeaturesService } from '../../server/work/features/features.service';
import { ProjectMovesService } from '../../server/work/project-moves/project-moves.service';
import { RelationsService } from '../../server/work/relations/relations.service';
import { TagsService } from '../../server/work/tags/tags.service';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import { TaskUpdater } from '../../server/work/tasks/task-updater';
import { PinsService } from '../../server/work/views/pins.service';
import { ViewsService } from '../../server/work/views/views.service';
import { WorkItemsService } from '../../server/work/work-items/work-items.service';
import type { SampleStudio } from './sample-studio';

interface SampleTag {
  name: string;
  color: TagColor;
  isStudioWide?: boolean;
  /** The names of tasks and bugs. */
  on: string[];
}

const TAGS: SampleTag[] = [
  {
    name: 'payments',
    color: 'GREEN',
    on: [
      "Check the provider's payment events",
      'Explain why a card was declined',
      'Refund part of an order',
      'The total leaves out delivery',
    ],
  },
  {
    name: 'warehouse',
    color: 'ORANGE',
    on: ['Match warehouse codes to products', 'Try the feed again after a timeout'],
  },
  {
    name: 'mobile',
    color: 'BLUE',
    isStudioWide: true,
    on: [
      'Order page on a phone',
      'The logo is blurred on phones',
      'Long product names overlap the price',
    ],
  },
  {
    name: 'accessibility',
    color: 'PURPLE',
    isStudioWide: true,
    on: ['The card form loses focus after an error', 'Confirmation screen'],
  },
];

const RELATIONS: [from: string, RelationType, to: string][] = [
  ["Check the provider's payment events", 'BLOCKS', 'Refund part of an order'],
  ['Match warehouse codes to products', 'BLOCKS', 'Try the feed again after a timeout'],
  ['The total leaves out delivery', 'BLOCKS', 'Download an invoice'],
  ['Gửi hóa đơn qua e-mail', 'RELATES', 'Hóa đơn hiển thị sai tên khách hàng'],
  ['Delivery is missing from the total', 'DUPLICATES', 'The total leaves out delivery'],
];

/** Tags, relations, cancelled and moved work, views and pins, on the work that the other seeders have made. */
export async function seedTracker(studio: SampleStudio): Promise<void> {
  const project_id = await studio.projectIdOf('Storefront');
  await addDetours(studio, project_id);

  const tagIds = new Map<string, string>();
  for (const { name, color, isStudioWide, on } of TAGS) {
    const { id } = await studio
      .as('lead', TagsService)
      .create({ name, color, project_id: isStudioWide ? null : project_id });
    tagIds.set(name, id);
    const items = await Promise.all(
      on.map(async (work) => ({ id: await studio.workIdOf(work), tag_ids: [id] })),
    );
    await studio.as('lead', WorkItemsService).updateMany({ items });
  }
  for (const [from, type, to] of RELATIONS) {
    const ends = { from_id: await studio.workIdOf(from), to_id: await studio.workIdOf(to) };
    await studio.as('lead', RelationsService).create({ type, ...ends });
  }

  const view = await studio.as('lead', ViewsService).create({
    name: 'Payments',
    project_id,
    query: {
      is_open: true,
      tag_ids: [assertDefined(tagIds.get('payments'))],
      group_by: 'assignee',
    },
  });
  for (const who of ['lead', 'member'] as const)
    for (const id of [project_id, view.id]) await studio.as(who, PinsService).add(id);
  await studio
    .as('member', FollowsService)
    .set(await studio.workIdOf('Gift vouchers'), { choice: 'FOLLOW' });
}

/** Work that is in review, dropped, reported twice, or filed in the wrong project. */
async function addDetours(studio: SampleStudio, project_id: string): Promise<void> {
  const tasks = studio.as('lead', TaskCreator);
  const release_item_id = await studio.releaseItemIdOf('Pay by card');
  const { week_goal_id } = await studio
    .as('member', TaskUpdater)
    .update(await studio.workIdOf("Check the provider's payment events"), {
      status: 'IN_REVIEW',
      release_item_id,
    });
  await studio
    .as('member', TaskUpdater)
    .update(await studio.workIdOf('Open a payment for each order'), { release_item_id });

  const dropped = await tasks.create({
    project_id,
    week_goal_id,
    name: 'Pay by cheque',
    status: 'TO_DO',
    member_ids: [studio.idOf('member')],
    deadline: shiftDay(studio.monday, 4),
    estimate_hour: 4,
  });
  await studio.as('lead', TaskUpdater).update(dropped.id, { status: 'CANCELLED' });

  const feature_id = await studio.writeAs('lead', FeaturesService, (_, tx) =>
    generalFeatureId(tx, project_id),
  );
  await studio
    .as('client', BugsService)
    .create({ project_id, feature_id, title: 'Delivery is missing from the total' });

  const misfiled = await tasks.create({
    project_id: await studio.projectIdOf('Clinic Booking'),
    name: 'Wish lists',
    status: 'BACKLOG',
  });
  await studio.as('lead', ProjectMovesService).move(misfiled.id, { project_id });
}
