import { Controller, Get, Query } from '@nestjs/common';
import { anyoneSignedIn, isAdmin } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import type { Page } from '../../platform/database/select-page';
import { PageQuery } from '../../platform/http/paging';
import { ReturnsList } from '../../platform/http/responses';
import { WriteRoutes } from '../../platform/routes/record-routes';
import { CreateTribe, Tribe, UpdateTribe } from './tribes.dto';
import { TribesService } from './tribes.service';
import { type Actor } from '../../platform/access/actor';
import { CurrentActor } from '../../platform/access/request-context';

@Controller('v1/tribes')
export class TribesController extends WriteRoutes({
  allow: isAdmin,
  view: Tribe,
  service: TribesService,
  create: { body: CreateTribe, summary: 'Add a tribe' },
  update: { body: UpdateTribe, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a tribe that has no projects' },
}) {
  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Tribe, 'Tribes, highest tier first')
  list(@CurrentActor() actor: Actor, @Query() paging: PageQuery): Promise<Page<Tribe>> {
    return this.service.list(actor, paging);
  }
}
