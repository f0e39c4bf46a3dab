import { Injectable } from '@nestjs/common';
import { LOGGED_KINDS } from '../../contract/activity';
import { projectPath } from '../../contract/pages';
import { isClient } from '../../contract/people';
import { isRunning } from '../../contract/recurrence';
import { TRASH_KINDS, type TrashKind } from '../../contract/trash';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { assertListedOnce, notFound } from '../../platform/http/api-error';
import {
  groupBy,
  idsOf,
  inOrderOf,
  known,
  missingFrom,
  pick,
  uniqueIds,
} from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { documentEvent } from '../../work/documents/document.events';
import { DOCUMENTS } from '../../work/documents/document.presenter';
import { resumeDeadlines } from '../../work/completions/resting-projects';
import { ProjectAccess, type ProjectScope } from '../../work/projects/project-access';
import { projectRestored } from '../../work/projects/project.events';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { trashRefresh } from '../../work/records/trash-bin';
import { RestorePlans } from './restore-plans';
import { RestoreBugsAndBlockers } from './restore-bugs-and-blockers';
import { restoreReleaseItems, restoreReleases } from './restore-releases';
import { bringBackRows, heldBy, type Restoring } from './restoring';
import type { RestoredRecord } from './trash.dto';
import { cutOffAt, pageOfRestored } from './trash.presenter';
import { inStudioTrashOf } from './trash.reader';

const WHAT = 'Deleted record';

type Entry = Omit<RestoredRecord, 'url'> & { deletion_id: string };

/** Undoes deletions: all of them, or none. Whoever could have deleted a record may restore it. */
@Injectable()
export class Restore {
  constructor(
    private readonly access: ProjectAccess,
    private readonly projects: ProjectsReader,
    private readonly plans: RestorePlans,
    private readonly bugsAndBlockers: RestoreBugsAndBlockers,
    private readonly clock: Clock,
  ) {}

  async run(work: Work, ids: string[]): Promise<RestoredRecord[]> {
    assertListedOnce(ids, 'record');
    if (isClient(work.actor)) throw notFound(WHAT);
    const holders = await holdersOf(work, ids);
    const projectIds = uniqueIds(holders.map((holder) => holder.project_id));
    const projects = await this.access.lockAllForWork(work, projectIds, WHAT);

    const entries = await takeFromTrash(work, ids, projectIds);
    const takenIds = idsOf(entries);
    const coveredIds = holders
      .filter(({ id }) => takenIds.includes(id))
      .map((each) => each.asked_id);
    const [absentId] = missingFrom([...takenIds, ...coveredIds], ids);
    if (absentId) refuseAbsent(absentId, holders);

    for (const [projectId, inProject] of groupBy(entries, (entry) => entry.project_id)) {
      const byKind = groupBy(inProject, (entry) => entry.kind);
      for (const kind of TRASH_KINDS.filter((each) => byKind.has(each)))
        await this.restore(work, kind, known(byKind.get(kind)), projects.get(projectId ?? ''));
      work.push(trashRefresh(projectId));
    }
    return inOrderOf(ids, entries).map((entry) => {
      const project = projects.get(entry.project_id ?? '');
      const isGoalLost = entry.kind === 'goal' && project?.management_type === 'TASK';
      return {
        ...pick(entry, ['id', 'kind', 'project_id', 'name']),
        url: isGoalLost ? projectPath(project.id) : pageOfRestored(entry),
      };
    });
  }

  private restore(
    work: Work,
    kind: TrashKind,
    entries: Entry[],
    project: ProjectScope | undefined,
  ): Promise<void> {
    if (kind === 'project') return this.restoreProjects(work, idsOf(entries));
    if (kind === 'document') return restoreDocuments(work, idsOf(entries));

    const deletionIds = entries.map((entry) => entry.deletion_id);
    const restoring: Restoring = { work, project: known(project), deletionIds };
    switch (kind) {
      case 'milestone':
        return this.plans.milestones(restoring);
      case 'goal':
        return this.plans.goals(restoring);
      case 'task':
        return this.plans.tasks(restoring);
      case 'release':
        return restoreReleases(restoring);
      case 'release-item':
        return restoreReleaseItems(restoring);
      case 'feature':
        return this.bugsAndBlockers.features(restoring);
      case 'bug':
        return this.bugsAndBlockers.bugs(restoring);
      case 'blocker':
        return this.bugsAndBlockers.blockers(restoring);
      case 'step':
        return this.bugsAndBlockers.steps(restoring);
    }
  }

  private async restoreProjects(work: Work, ids: string[]): Promise<void> {
    await bringBackRows(work, sql`projects`, sql`id = ANY(${ids})`);
    const today = await this.clock.today(work.manager);
    for (const id of ids) {
      const project = await this.projects.load(work.manager, id);
      if (isRunning(project)) await resumeDeadlines(work, id, today);
      work.emit(projectRestored(project));
    }
  }
}

async function restoreDocuments(work: Work, ids: string[]): Promise<void> {
  await bringBackRows(work, sql`documents`, sql`id = ANY(${ids})`);
  for (const after of await DOCUMENTS.loadAll(work.manager, ids))
    work.emit(documentEvent('document.restored', { after }));
}

interface Holder extends Entry {
  /** The record that was asked for, which may have gone as a part of this one. */
  asked_id: string;
}

const holdersOf = ({ manager, now }: Work, ids: string[]): Promise<Holder[]> =>
  query<Holder>(
    manager,
    sql`SELECT trash.*, asked.id AS asked_id FROM (
          SELECT id, deletion_id FROM trash UNION ALL SELECT id, deletion_id FROM tasks
          UNION ALL SELECT id, deletion_id FROM blocker_steps
          UNION ALL SELECT id, deletion_id FROM release_items
        ) asked JOIN trash USING (deletion_id)
        WHERE asked.id = ANY(${ids}) AND trash.deleted_at >= ${cutOffAt(now)}`,
  );

/** Of two people who restore a record at once, or one and the purge, only the first finds it here. */
const takeFromTrash = (work: Work, ids: string[], lockedIds: string[]): Promise<Entry[]> =>
  query<Entry>(
    work.manager,
    sql`DELETE FROM trash t WHERE id = ANY(${ids}) AND deleted_at >= ${cutOffAt(work.now)}
          AND (project_id = ANY(${lockedIds}) OR (${inStudioTrashOf(work.actor)}))
        RETURNING *`,
  );

function refuseAbsent(id: string, holders: Holder[]): never {
  const holder = holders.find((each) => each.asked_id === id && each.id !== id);
  if (!holder) throw notFound(WHAT);
  throw heldBy(
    holder,
    `It was deleted with the ${LOGGED_KINDS[holder.kind]} ${holder.name}. Restore that instead.`,
  );
}
