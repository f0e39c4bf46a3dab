import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Viewer } from '../../contract/people';
import type { Page } from '../../platform/database/select-page';
import { sql } from '../../platform/database/sql';
import { windowOf } from '../../platform/http/paging';
import { visibleTo } from '../projects/project-sql';
import { STEPS } from './blocker.presenter';
import { BlockersReader } from './blockers.reader';
import type { Step, StepsQuery } from './steps.dto';

@Injectable()
export class StepsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly blockers: BlockersReader,
  ) {}

  async list(viewer: Viewer, filter: StepsQuery): Promise<Page<Step>> {
    await this.blockers.get(viewer, filter.blocker_id);
    return STEPS.page(this.dataSource.manager, {
      where: sql`s.blocker_id = ${filter.blocker_id}`,
      orderBy: sql`s.created_at, s.id`,
      window: windowOf(filter),
    });
  }

  get(viewer: Viewer, id: string): Promise<Step> {
    return STEPS.load(this.dataSource.manager, id, visibleTo(viewer));
  }
}
