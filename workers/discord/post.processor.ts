import type { Job } from 'bullmq';
import { DiscordSender } from '../../server/collaboration/discord/discord-sender';
import { JobProcessor, Processes } from '../job-processor';
import { POST_QUEUE, type PostJob } from '../queues';

/** A job is one request. It never sleeps through a rate limit, so other projects get its place. */
@Processes(POST_QUEUE)
export class PostProcessor extends JobProcessor {
  constructor(private readonly sender: DiscordSender) {
    super();
  }

  async process({ data: { projectId } }: Job<PostJob>): Promise<void> {
    const outcome = await this.sender.send(projectId);
    if (outcome?.reason)
      this.logger.warn(`Project ${projectId} was not posted to Discord: ${outcome.reason}`);
  }
}
