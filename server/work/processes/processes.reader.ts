import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { allOf, contains, nameOrder, sql } from '../../platform/database/sql';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import { ProjectAccess } from '../projects/project-access';
import { visibleTo } from '../projects/project-sql';
import { processVisibleTo, takesPart } from './process.policy';
import { PROCESSES, RUNS } from './process.presenter';
import type { Process, ProcessesQuery, ProcessRun } from './processes.dto';

@Injectable()
export class ProcessesReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
  ) {}

  async list(viewer: Viewer, filter: ProcessesQuery): Promise<Page<Process>> {
    const { project_id, member_id, is_running } = filter;
    return PROCESSES.page(this.manager, {
      where: allOf(
        processVisibleTo(viewer),
        project_id && (await this.access.within(viewer, project_id)),
        member_id && takesPart(member_id),
        is_running !== undefined && sql`(w.next_run_date IS NOT NULL) = ${is_running}`,
        contains(sql`w.name`, filter.name),
      ),
      orderBy: sql`w.next_run_date, ${nameOrder(sql`w.name`)}, w.id`,
      window: windowOf(filter),
    });
  }

  get(viewer: Viewer, id: string): Promise<Process> {
    return PROCESSES.load(this.manager, id, processVisibleTo(viewer));
  }

  async runsOf(viewer: Viewer, id: string, paging: PageQuery): Promise<Page<ProcessRun>> {
    await this.get(viewer, id);
    return RUNS.page(this.manager, {
      // It may have run in another project before.
      where: allOf(sql`r.process_id = ${id}`, visibleTo(viewer)),
      orderBy: sql`r.date DESC`,
      window: windowOf(paging),
    });
  }
}
