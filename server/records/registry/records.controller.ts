import { Controller, Get, Param, Query } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { RecordParam } from '../../platform/http/common.dto';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { pick } from '../../platform/utils/collections';
import { CodedRecord, RecordCodesQuery, RecordPlace } from './records.dto';
import { RecordsReader } from './records.reader';

@Controller('v1/records')
export class RecordsController {
  constructor(
    private readonly manager: EntityManager,
    private readonly records: RecordsReader,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(CodedRecord, 'The tasks and bugs that have these codes')
  list(
    @CurrentActor() actor: Actor,
    @Query() { codes }: RecordCodesQuery,
  ): Promise<Page<CodedRecord>> {
    return all(this.records.findByCodes(actor, codes));
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(RecordPlace, 'What an id stands for now, as after a conversion')
  async get(@CurrentActor() actor: Actor, @Param() { id }: RecordParam): Promise<One<RecordPlace>> {
    const record = await this.records.find(this.manager, actor, id);
    return one(pick(record, ['id', 'project_id', 'kind']));
  }
}
