import { Controller, Get, Param } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns } from '../../platform/http/responses';
import { pick } from '../../platform/records';
import { RecordPlace } from './records.dto';
import { findRecord } from './work-records';

@Controller('v1/records')
export class RecordsController {
  constructor(private readonly dataSource: DataSource) {}

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(RecordPlace, 'What an id stands for now, as after a conversion')
  async get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<RecordPlace>> {
    const record = await findRecord(this.dataSource.manager, actor, id);
    return one(pick(record, ['id', 'project_id', 'kind']));
  }
}
