import { Controller, Param, Post } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, Returns } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { SendTestPost } from './send-test-post';

@Controller('v1/projects')
export class DiscordController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly sendTestPost: SendTestPost,
  ) {}

  @Post(':id/discord-test')
  @Allow(anyoneSignedIn)
  @Returns(Done, "Queue a test for the project's Discord webhook, and start it if it has stopped")
  test(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.sendTestPost.run(work, id)));
  }
}
