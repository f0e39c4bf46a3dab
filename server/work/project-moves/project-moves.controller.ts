import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { worksHere } from '../../contract/people';
import { type Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import { RecordParam } from '../../platform/http/common.dto';
import { one, type One, Returns } from '../../platform/http/responses';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';
import { MoveEffects, MoveTarget, MovedRecord, ProjectMove } from './project-moves.dto';
import { ProjectMovesService } from './project-moves.service';

@Controller('v1/records/:id/move')
@QueuedByProject()
export class ProjectMovesController {
  constructor(private readonly moves: ProjectMovesService) {}

  @Get()
  @Allow(worksHere)
  @Returns(MoveEffects, 'What moving a task or a bug to another project would do')
  preview(
    @CurrentActor() actor: Actor,
    @Param() { id }: RecordParam,
    @Query() target: MoveTarget,
  ): Promise<One<MoveEffects>> {
    return one(this.moves.preview(actor, id, target));
  }

  @Post()
  @Allow(worksHere)
  @Returns(MovedRecord, 'Move a task or a bug to another project, with all that belongs to it')
  move(
    @Writes() write: Write,
    @Param() { id }: RecordParam,
    @Body() input: ProjectMove,
  ): Promise<One<MovedRecord>> {
    return one(write((tx) => this.moves.move(tx, id, input)));
  }
}
