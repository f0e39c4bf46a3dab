import { Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { type Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam, Done } from '../../platform/http/common.dto';
import { all, done, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';
import { PinsService } from './pins.service';
import { Pin } from './views.dto';

@Controller('v1/pins')
export class PinsController {
  constructor(private readonly pins: PinsService) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(Pin, 'The projects and views in my sidebar')
  list(@CurrentActor() actor: Actor): Promise<Page<Pin>> {
    return all(this.pins.list(actor));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Pin, 'Pin the project or the view with this id')
  add(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Pin>> {
    return one(write((tx) => this.pins.add(tx, id)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Unpin it')
  remove(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.pins.remove(tx, id)));
  }
}
