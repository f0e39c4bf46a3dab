import { shiftDay } from '../../server/contract/dates';
import { assertDefined, uniqueIds } from '../../server/platform/utils/collections';
import type { CreateBlocker } from '../../server/work/blockers/blockers.dto';
import { BlockersService } from '../../server/work/blockers/blockers.service';
import { StepsService } from '../../server/work/blockers/steps.service';
import { BugUpdater } from '../../server/work/bugs/bug-updater';
import type { Bug } from '../../server/work/bugs/bug-views.dto';
import { BugsService } from '../../server/work/bugs/bugs.service';
import { generalFeatureId } from '../../server/work/features/feature.presenter';
import { FeaturesService } from '../../server/work/features/features.service';
import type { SampleBlocker, SampleProject } from './project-shapes';
import { richText, type SampleStudio } from './sample-studio';
import { seedComments } from './seed-comments';

/** The reporter files it, the manager plans it, and its assignee moves it on. */
export async function seedBugs(
  studio: SampleStudio,
  project_id: string,
  { manager, bugs = [] }: SampleProject,
): Promise<Bug[]> {
  const generalId = await studio.writeAs(manager, FeaturesService, (_, tx) =>
    generalFeatureId(tx, project_id),
  );
  const featureIds = new Map<string | undefined, string>();
  for (const name of uniqueIds(bugs.map(({ feature }) => feature))) {
    const { id } = await studio.as(manager, FeaturesService).create({ project_id, name });
    featureIds.set(name, id);
  }

  const seeded: Bug[] = [];
  for (const { by, who, feature, due, status, hasScreenshot, comments, ...fields } of bugs) {
    const input = {
      ...fields,
      project_id,
      description: richText(fields.description),
      feature_id: featureIds.get(feature) ?? generalId,
      image_links: hasScreenshot ? [await studio.uploadPicture(by)] : [],
    };
    const { id } = await studio.as(by, BugsService).create(input);
    const plan = { member_id: who && studio.idOf(who), deadline: shiftDay(studio.monday, due) };
    await studio.as(manager, BugUpdater).update(id, plan);
    await seedComments(studio, 'ISSUE', id, comments);
    seeded.push(await studio.as(who ?? manager, BugUpdater).update(id, { status }));
  }
  return seeded;
}

export async function seedBlocker(
  studio: SampleStudio,
  place: Pick<CreateBlocker, 'project_id' | 'week_goal_id'>,
  sample: SampleBlocker,
): Promise<void> {
  const { by, name, priority, status, due, steps } = sample;
  const input = {
    ...place,
    name,
    priority,
    description: assertDefined(richText(sample.description)),
    expected_solve_date: shiftDay(studio.monday, due),
  };
  const { id } = await studio.as(by, BlockersService).create(input);
  for (const step of steps)
    await studio.as(by, StepsService).create({ blocker_id: id, name: step });
  await studio.as(by, BlockersService).update(id, { status });
}
