import { Controller, Param, Post } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, Returns } from '../../platform/http/responses';
import { SendTestPost } from './send-test-post';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/projects')
export class DiscordController {
  constructor(private readonly sendTestPost: SendTestPost) {}

  @Post(':id/discord-test')
  @Allow(anyoneSignedIn)
  @Returns(Done, "Queue a test for the project's Discord webhook, and start it if it has stopped")
  test(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(write((tx) => this.sendTestPost.run(tx, id)));
  }
}
