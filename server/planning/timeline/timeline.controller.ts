import { Controller, Get, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { ReturnsList } from '../../platform/http/responses';
import { TimelineProject, TimelineQuery } from './timeline.dto';
import { TimelineReader } from './timeline.reader';

@Controller('v1/projects/timeline')
export class TimelineController {
  constructor(private readonly reader: TimelineReader) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(
    TimelineProject,
    "Each project's dates, with its milestones and releases in these weeks",
  )
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: TimelineQuery,
  ): Promise<Page<TimelineProject>> {
    return this.reader.list(actor, filter);
  }
}
