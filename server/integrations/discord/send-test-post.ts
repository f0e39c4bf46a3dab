import { Injectable } from '@nestjs/common';
import { DISCORD_MESSAGES } from '../../contract/discord';
import { projectPath } from '../../contract/pages';
import { canManageProject } from '../../contract/projects';
import { conflict, forbidden } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import { queuePosts } from './discord-queue';
import { forgetFailures } from './webhook-failures';

/** Also the way to start a webhook that has stopped. */
@Injectable()
export class SendTestPost {
  constructor(private readonly access: ProjectAccess) {}

  async run(work: Work, id: string): Promise<void> {
    if (!canManageProject(work.actor, await this.access.lock(work, id)))
      throw forbidden(DISCORD_MESSAGES.notLead);
    if (!(await forgetFailures(work, id))) throw conflict(DISCORD_MESSAGES.noWebhook);
    await queuePosts(work, [
      { project_id: id, headline: 'Test from Weekline', title: null, path: projectPath(id) },
    ]);
  }
}
