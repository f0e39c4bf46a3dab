import { Injectable } from '@nestjs/common';
import { authorStamp, revisionStamp } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { changesAsked } from '../../platform/http/expected';
import { isEmpty } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../projects/project-access';
import { recordEvent } from '../projects/project-pushes';
import { projectOf } from '../projects/project-sql';
import { discard } from '../records/trash-bin';
import { StepEntity } from './blocker.entity';
import { stepCreated } from './blocker.events';
import { STEPS } from './blocker.presenter';
import { BlockersService } from './blockers.service';
import type { CreateStep, Step, UpdateStep } from './steps.dto';

@Injectable()
export class StepsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly blockers: BlockersService,
  ) {}

  async create(work: Work, input: CreateStep): Promise<Step> {
    const { project, blocker } = await this.blockers.lock(work, input.blocker_id);
    const row = { ...input, ...authorStamp(work), project_id: project.id };
    await work.manager.insert(StepEntity, row);

    const step = await STEPS.load(work.manager, row.id);
    work.emit(stepCreated(project, blocker, step));
    await this.blockers.redraw(work, blocker.id);
    return step;
  }

  async update(work: Work, id: string, input: UpdateStep): Promise<Step> {
    const before = await this.lock(work, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    if (changes.blocker_id) throw invalid('blocker_id', 'A step cannot move to another blocker');
    await work.manager.update(StepEntity, id, { ...changes, ...revisionStamp(work.now) });

    const after = await STEPS.load(work.manager, id);
    work.emit(recordEvent('step.updated', ['name'], { before, after }));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const before = await this.lock(work, id);
    await discard(work, 'step', before);
    work.emit(recordEvent('step.deleted', ['name'], { before }));
    await this.blockers.redraw(work, before.blocker_id);
  }

  private async lock(work: Work, id: string): Promise<Step> {
    await this.access.lockForWork(work, projectOf(sql`blocker_steps`, id), 'Step');
    return STEPS.load(work.manager, id);
  }
}
