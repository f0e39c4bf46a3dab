import { Injectable } from '@nestjs/common';
import { BUG_DEFAULTS, type Resolution } from '../../contract/bugs';
import { msg } from '../../contract/messages';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { authorStamp } from '../../platform/database/record.entity';
import { insertOne } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, changesTo, omit, pick } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { projectOf } from '../../records/registry/project-records';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { trashingOf } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { ProjectAccess } from '../projects/project-access';
import { recountReleaseItems } from '../releases/release-item.events';
import { takeNumbersAndPositions } from '../tasks/task-order';
import type { CreateBug } from './bug-inputs.dto';
import { progressOfBug } from './bug-progress';
import {
  assertBugChanges,
  bugFiles,
  loadBugReferences,
  resolutionColumns,
  withStoredUrls,
} from './bug-rules';
import type { Bug } from './bug-views.dto';
import { BugEntity } from './bug.entity';
import { bugCreated, bugDeleted } from './bug.events';
import { assertCanDeleteBug, assertCanFileBug } from './bug.policy';
import { BUGS, bugSeenBy } from './bug.presenter';
import { storeTags } from '../tags/record-tags';

const UNRESOLVED: Resolution = { status: BUG_DEFAULTS.status, is_resolved: false };

@Injectable()
export class BugsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async create(tx: Transaction, input: CreateBug): Promise<Bug> {
    const { manager, actor } = tx;
    const project = await this.access.lock(tx, input.project_id);
    assertCanFileBug(actor, project);

    const blank = {
      ...BUG_DEFAULTS,
      image_links: [],
      video_links: [],
      tag_ids: [],
      member_id: null,
      release_item_id: null,
      deadline: await this.clock.today(manager),
    };
    const chosen = changesTo(blank, withStoredUrls(input, this.config.publicUrl));
    assertBugChanges(actor, project, chosen, await loadBugReferences(tx, [chosen]));

    const id = crypto.randomUUID();
    await insertOne(tx, BugEntity, {
      ...omit({ ...blank, ...chosen }, ['tag_ids']),
      ...pick(input, ['project_id', 'title', 'feature_id']),
      ...authorStamp(tx, id),
      ...resolutionColumns(tx, UNRESOLVED, chosen),
      number: assertDefined((await takeNumbersAndPositions(tx, project.id, 1))[0]).number,
    });
    await storeTags(tx, [{ id, project_id: project.id, tag_ids: chosen.tag_ids }]);
    await this.files.add(tx, bugFiles(id, chosen));

    const bug = await BUGS.load(manager, id);
    await recordProgress(tx, [{ after: progressOfBug(bug) }]);
    tx.emit(bugCreated(project, bug, actor));
    await recountReleaseItems(tx, [bug]);
    return bugSeenBy(actor, bug);
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const project = await this.access.lock(tx, projectOf(BugEntity, id), msg('Bug'));
    const bug = await BUGS.load(tx.manager, id);
    assertCanDeleteBug(tx.actor, project, bug);
    await moveToTrash(tx, BugEntity, {
      ...bug,
      kind: 'bug',
      name: bug.title,
      codeNumber: bug.number,
    });
    await recordProgress(tx, [trashingOf(progressOfBug(bug))]);
    tx.emit(bugDeleted(project, bug));
    await recountReleaseItems(tx, [bug]);
  }
}
