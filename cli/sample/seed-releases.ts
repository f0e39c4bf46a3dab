import { shiftDay } from '../../server/contract/dates';
import { BugUpdater } from '../../server/work/bugs/bug-updater';
import type { Bug } from '../../server/work/bugs/bug-views.dto';
import { ReleaseItemsService } from '../../server/work/release-items/release-items.service';
import type { Release, UpdateRelease } from '../../server/work/releases/releases.dto';
import { ReleasesService } from '../../server/work/releases/releases.service';
import type { Who } from './people';
import type { SampleProject } from './project-shapes';
import { SAMPLE_RELEASES, type SampleItem } from './releases';
import { richText, type SampleStudio } from './sample-studio';

export async function seedReleases(
  studio: SampleStudio,
  project_id: string,
  { fields, manager }: SampleProject,
  bugs: Bug[],
): Promise<void> {
  for (const { name, due, status, reason, items } of SAMPLE_RELEASES[fields.name] ?? []) {
    const { id } = await studio
      .as(manager, ReleasesService)
      .create({ project_id, name, target_date: shiftDay(studio.monday, due) });
    for (const item of items) await seedItem(studio, manager, id, item, bugs);

    const move = (who: Who, step: UpdateRelease): Promise<Release> =>
      studio.as(who, ReleasesService).update(id, step);
    const isDecided = status === 'CLIENT_CONFIRMED' || !!reason;
    if (isDecided) await move(manager, { status: 'CLIENT_CONFIRMING' });
    await move(isDecided ? 'client' : manager, { status, reason });
  }
}

async function seedItem(
  studio: SampleStudio,
  by: Who,
  release_id: string,
  { who, description, bugs: titles = [], ...fields }: SampleItem,
  bugs: Bug[],
): Promise<void> {
  const item = await studio.as(by, ReleaseItemsService).create({
    ...fields,
    release_id,
    description: richText(description),
    member_ids: who.map((each) => studio.idOf(each)),
  });
  const links = bugs
    .filter(({ title }) => titles.includes(title))
    .map(({ id }) => ({ id, release_item_id: item.id }));
  await studio.as(by, BugUpdater).updateMany(links);
}
