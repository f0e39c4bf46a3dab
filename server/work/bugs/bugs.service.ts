import { Injectable } from '@nestjs/common';
import { BUG_DEFAULTS, canFileBugs, type Resolution } from '../../contract/bugs';
import { isClient } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { authorStamp } from '../../platform/database/record.entity';
import { forbidden } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, changesTo } from '../../platform/utils/collections';
import { FileLinks } from '../../records/files/file-links';
import { projectOf, unlessClosed } from '../../records/registry/project-records';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { progressOfBug, trashingOf } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { ProjectAccess } from '../projects/project-access';
import { redrawReleaseItems } from '../releases/redraw';
import { takeSlots } from '../tasks/task-order';
import type { CreateBug } from './bug-inputs.dto';
import {
  assertBugChanges,
  assertCanEditBug,
  bugFiles,
  loadBugReferences,
  resolutionColumns,
  withStoredUrls,
} from './bug-rules';
import type { Bug } from './bug-views.dto';
import { BugEntity } from './bug.entity';
import { bugCreated, bugDeleted } from './bug.events';
import { BUGS } from './bug.presenter';

export interface LockedBug {
  project: ProjectScope;
  bug: Bug;
}

const UNRESOLVED: Resolution = { status: BUG_DEFAULTS.status, is_resolved: false };

@Injectable()
export class BugsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async create(work: Work, input: CreateBug): Promise<Bug> {
    const { manager, actor } = work;
    const project = await this.access.lock(work, input.project_id);
    if (!canFileBugs(actor, project))
      throw forbidden('Only people in this project can file its bugs');
    unlessClosed(project);

    const blank = {
      ...BUG_DEFAULTS,
      image_links: [],
      video_links: [],
      member_id: null,
      release_item_id: null,
      deadline: await this.clock.today(manager),
    };
    const chosen = changesTo(blank, withStoredUrls(input, this.config.publicUrl));
    assertBugChanges(actor, project, chosen, await loadBugReferences(work, [chosen]));

    const stamp = authorStamp(work);
    await manager.insert(BugEntity, {
      ...blank,
      ...chosen,
      ...stamp,
      ...resolutionColumns(work, UNRESOLVED, chosen),
      number: assertDefined((await takeSlots(work, project.id, 1))[0]).number,
    });
    await this.files.add(work, bugFiles(stamp.id, chosen));

    const bug = await BUGS.load(manager, stamp.id);
    await recordProgress(work, [{ after: progressOfBug(bug) }]);
    work.emit(bugCreated(project, bug, actor));
    await redrawReleaseItems(work, [bug.release_item_id]);
    return bug;
  }

  async remove(work: Work, id: string): Promise<void> {
    const { project, bug } = await this.lock(work, id);
    if (isClient(work.actor)) throw forbidden('A Client cannot delete a bug');
    await moveToTrash(work, BugEntity, { ...bug, kind: 'bug', name: bug.title });
    await recordProgress(work, [trashingOf(progressOfBug(bug))]);
    work.emit(bugDeleted(project, bug));
    await redrawReleaseItems(work, [bug.release_item_id]);
  }

  async lock(work: Work, id: string): Promise<LockedBug> {
    const project = await this.access.lock(work, projectOf(BugEntity, id), 'Bug');
    const bug = await BUGS.load(work.manager, id);
    assertCanEditBug(work.actor, project, bug);
    return { project, bug };
  }
}
