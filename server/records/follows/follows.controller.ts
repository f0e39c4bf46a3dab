import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { type Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { RecordParam } from '../../platform/http/common.dto';
import { one, type One, Returns } from '../../platform/http/responses';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';
import { Follow, SetFollow } from './follows.dto';
import { FollowsService } from './follows.service';

@Controller('v1/follows')
export class FollowsController {
  constructor(private readonly follows: FollowsService) {}

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Follow, 'Whether I follow a record, or have muted it')
  get(@CurrentActor() actor: Actor, @Param() { id }: RecordParam): Promise<One<Follow>> {
    return one(this.follows.get(actor, id));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Follow, 'Follow a record, mute it, or do neither')
  set(
    @Writes() write: Write,
    @Param() { id }: RecordParam,
    @Body() input: SetFollow,
  ): Promise<One<Follow>> {
    return one(write((tx) => this.follows.set(tx, id, input)));
  }
}
