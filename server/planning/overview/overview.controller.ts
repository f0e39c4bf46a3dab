import { Controller, Get } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import { type Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { one, type One, Returns } from '../../platform/http/responses';
import { Overview } from './overview.dto';
import { OverviewReader } from './overview.reader';

@Controller('v1/overview')
export class OverviewController {
  constructor(private readonly reader: OverviewReader) {}

  @Get()
  @Allow(isStaff)
  @Returns(Overview, 'What needs attention in the projects that I lead')
  get(@CurrentActor() actor: Actor): Promise<One<Overview>> {
    return one(this.reader.of(actor));
  }
}
