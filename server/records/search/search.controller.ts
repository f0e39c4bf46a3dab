import { Controller, Get, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { SearchHit, SearchQuery } from './search.dto';
import { SearchReader } from './search.reader';

@Controller('v1/search')
export class SearchController {
  constructor(private readonly reader: SearchReader) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(SearchHit, 'What has this code or these words; `total` stops one past the page')
  search(@CurrentActor() actor: Actor, @Query() filter: SearchQuery): Promise<Page<SearchHit>> {
    return this.reader.search(actor, filter);
  }
}
