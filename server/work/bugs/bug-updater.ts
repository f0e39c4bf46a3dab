import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import type { ProjectScope } from '../../contract/projects';
import { Config } from '../../platform/config/config';
import { type Abridged, onlyRecord } from '../../platform/database/rich-record-source';
import { updateRecords } from '../../platform/database/rows';
import { assertListedOnce, checkEachInTimeSlices, notFound } from '../../platform/errors/api-error';
import { changesAsked, idsOfDescriptionEdits } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, byId, idsOf, isEmpty, omit, pick } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { recordProgress } from '../completions/record-progress';
import { ProjectAccess } from '../projects/project-access';
import { assertStaysInProject, projectsOfRecords } from '../projects/project-references';
import { recountReleaseItems } from '../releases/release-item.events';
import type { BulkBug, UpdateBug } from './bug-inputs.dto';
import { progressOfBug, undoBugProgress } from './bug-progress';
import {
  assertBugChanges,
  bugFiles,
  type BugReferences,
  loadBugReferences,
  resolutionAsked,
  resolutionColumns,
  withStoredUrls,
} from './bug-rules';
import type { Bug } from './bug-views.dto';
import { BugEntity } from './bug.entity';
import { bugUpdated } from './bug.events';
import { assertCanEditBug } from './bug.policy';
import { BUGS, bugSeenBy } from './bug.presenter';
import { storeTags } from '../tags/record-tags';

interface BugUpdate {
  project: ProjectScope;
  bug: Abridged<Bug>;
  columns: Partial<BugEntity & Pick<Bug, 'tag_ids'>>;
}

/** Changes any number of bugs with the same few statements. */
@Injectable()
export class BugUpdater {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly config: Config,
  ) {}

  async update(tx: Transaction, id: string, input: UpdateBug): Promise<Bug> {
    return onlyRecord<Bug>(await this.updateMany(tx, [{ ...input, id }]));
  }

  async updateMany(tx: Transaction, items: BulkBug[], isUndo = false): Promise<Abridged<Bug>[]> {
    const ids = idsOf(items);
    assertListedOnce(ids, msg('bug'));
    const projectIds = await projectsOfRecords(tx, BugEntity, ids);
    const projects = await this.access.lockAll(tx, [...projectIds.values()], msg('Bug'));
    const wholeIds = idsOfDescriptionEdits(items);
    const bugs = byId(await BUGS.loadAll(tx.manager, ids, wholeIds));
    const references = await loadBugReferences(tx, items);

    const checked = await checkEachInTimeSlices(items, ({ id, ...input }) => {
      const bug = bugs.get(id);
      const project = bug && projects.get(bug.project_id);
      if (!project) throw notFound(msg('Bug'));
      const edit = withStoredUrls(input, this.config.publicUrl);
      return updateOf(tx, { project, bug }, edit, references);
    });
    const updates = checked.filter(({ columns }) => !isEmpty(columns));
    const rows = updates.map(({ bug, columns }) => ({ ...omit(columns, ['tag_ids']), id: bug.id }));
    await storeTags(
      tx,
      updates.map(({ bug, columns }) => ({
        ...pick(bug, ['id', 'project_id']),
        tag_ids: columns.tag_ids,
      })),
    );
    await this.files.replace(
      tx,
      rows.flatMap((row) => bugFiles(row.id, row)),
    );
    await updateRecords(tx, BugEntity, rows);
    const undoneIds = isUndo ? await undoBugProgress(tx, idsOf(rows)) : [];

    const saved = await BUGS.loadAll(tx.manager, ids, wholeIds);
    const savedById = byId(saved);
    await recordProgress(
      tx,
      updates.map(({ bug }) => ({
        before: progressOfBug(bug),
        after: progressOfBug(assertDefined(savedById.get(bug.id))),
      })),
      { undoneIds },
    );
    for (const { project, bug } of updates)
      tx.emit(bugUpdated(project, bug, assertDefined(savedById.get(bug.id))));
    await recountReleaseItems(tx, updates.flatMap(statesToRecount));
    return saved.map((bug) => bugSeenBy(tx.actor, bug));
  }
}

/** A release item counts its bugs, and those of them that are open. */
function statesToRecount({ bug, columns }: BugUpdate): Partial<Pick<Bug, 'release_item_id'>>[] {
  return 'release_item_id' in columns || 'status' in columns ? [bug, columns] : [];
}

function updateOf(
  tx: Transaction,
  { project, bug }: Omit<BugUpdate, 'columns'>,
  input: UpdateBug,
  references: BugReferences,
): BugUpdate {
  assertCanEditBug(tx.actor, project, bug);
  const changes = omit(changesAsked(bugSeenBy(tx.actor, bug), input, ['description']), [
    'status',
    'is_resolved',
    'resolved_by',
  ]);
  assertStaysInProject('bug', changes);
  assertBugChanges(tx.actor, project, changes, references);
  return {
    project,
    bug,
    columns: { ...changes, ...resolutionColumns(tx, bug, resolutionAsked(input)) },
  };
}
