import { Controller, Get, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { PageQuery } from '../../platform/http/paging';
import { ReturnsList } from '../../platform/http/responses';
import { Tribe } from './tribes.dto';
import { TribesReader } from './tribes.reader';

@Controller('v1/tribes')
export class TribesController {
  constructor(private readonly reader: TribesReader) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Tribe, 'Tribes, highest tier first')
  list(@Query() paging: PageQuery): Promise<Page<Tribe>> {
    return this.reader.list(paging);
  }
}
