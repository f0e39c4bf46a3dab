import { Injectable } from '@nestjs/common';
import type { ProjectScope } from '../../contract/projects';
import { Config } from '../../platform/config/config';
import { projectsOfRecords } from '../../platform/database/references';
import { type Abridged, onlyRecord } from '../../platform/database/rich-record-source';
import { reviseRows } from '../../platform/database/rows';
import { sql } from '../../platform/database/sql';
import { assertListedOnce, checkEachInTimeSlices, notFound } from '../../platform/errors/api-error';
import { changesAsked, idsOfDescriptionEdits } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, byId, idsOf, isEmpty, omit } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { putBackFormerProgress } from '../completions/former-progress';
import { progressOfBug } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { ProjectAccess } from '../projects/project-access';
import { assertStays } from '../projects/project-rules';
import { redrawReleaseItems } from '../releases/redraw';
import type { BulkBug, UpdateBug } from './bug-inputs.dto';
import {
  assertBugChanges,
  assertCanEditBug,
  bugFiles,
  type BugReferences,
  loadBugReferences,
  resolutionAsked,
  resolutionColumns,
  withStoredUrls,
} from './bug-rules';
import type { Bug } from './bug-views.dto';
import type { BugEntity } from './bug.entity';
import { bugUpdated } from './bug.events';
import { BUGS } from './bug.presenter';

const EDITABLE = sql`title, description, expected_result, record_link, image_links, video_links,
  status, severity, priority, feature_id, week_goal_id, member_id, estimate_hour, deadline,
  release_item_id, resolved_by, resolved_at`;

interface Revision {
  project: ProjectScope;
  bug: Abridged<Bug>;
  columns: Partial<BugEntity>;
}

/** Changes any number of bugs with the same few statements. */
@Injectable()
export class BugUpdater {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly config: Config,
  ) {}

  async update(work: Work, id: string, input: UpdateBug): Promise<Bug> {
    return onlyRecord<Bug>(await this.updateMany(work, [{ ...input, id }]));
  }

  async updateMany(work: Work, items: BulkBug[], isUndo = false): Promise<Abridged<Bug>[]> {
    const ids = idsOf(items);
    assertListedOnce(ids, 'bug');
    const projectIds = await projectsOfRecords(work.manager, sql`bugs`, ids);
    const projects = await this.access.lockAll(work, [...projectIds.values()], 'Bug');
    const wholeIds = idsOfDescriptionEdits(items);
    const bugs = byId(await BUGS.loadAll(work.manager, ids, wholeIds));
    const references = await loadBugReferences(work, items);

    const checked = await checkEachInTimeSlices(items, ({ id, ...input }) => {
      const bug = bugs.get(id);
      const project = bug && projects.get(bug.project_id);
      if (!project) throw notFound('Bug');
      const edit = withStoredUrls(input, this.config.publicUrl);
      return revisionOf(work, { project, bug }, edit, references);
    });
    const revisions = checked.filter(({ columns }) => !isEmpty(columns));
    await this.store(work, revisions);
    const undoneIds = isUndo
      ? await putBackFormerProgress(
          work,
          'bug',
          revisions.map(({ bug }) => bug.id),
        )
      : [];

    const saved = await BUGS.loadAll(work.manager, ids, wholeIds);
    const savedById = byId(saved);
    await recordProgress(
      work,
      revisions.map(({ bug }) => ({
        before: progressOfBug(bug),
        after: progressOfBug(assertDefined(savedById.get(bug.id))),
      })),
      { undoneIds },
    );
    for (const { project, bug } of revisions)
      work.emit(bugUpdated(project, bug, assertDefined(savedById.get(bug.id))));
    await redrawReleaseItems(work, revisions.flatMap(itemsRecountedBy));
    return saved;
  }

  private async store(work: Work, revisions: Revision[]): Promise<void> {
    if (revisions.length === 0) return;
    await this.files.replace(
      work,
      revisions.flatMap(({ bug, columns }) => bugFiles(bug.id, columns)),
    );
    const rows = revisions.map(({ bug, columns }) => ({ id: bug.id, columns }));
    await reviseRows(work, sql`bugs`, EDITABLE, rows);
  }
}

/** A release item counts its bugs, and those of them that are open. */
function itemsRecountedBy({ bug, columns }: Revision): (string | null | undefined)[] {
  const isRecounted = 'release_item_id' in columns || 'status' in columns;
  return isRecounted ? [bug.release_item_id, columns.release_item_id] : [];
}

function revisionOf(
  work: Work,
  { project, bug }: Omit<Revision, 'columns'>,
  input: UpdateBug,
  references: BugReferences,
): Revision {
  assertCanEditBug(work.actor, project, bug);
  const changes = omit(changesAsked(bug, input, ['description']), [
    'status',
    'is_resolved',
    'resolved_by',
  ]);
  assertStays('bug', changes);
  assertBugChanges(work.actor, project, changes, references);
  return {
    project,
    bug,
    columns: { ...changes, ...resolutionColumns(work, bug, resolutionAsked(input)) },
  };
}
