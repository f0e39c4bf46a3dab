import { Injectable } from '@nestjs/common';
import { DISCORD_MESSAGES } from '../../contract/discord';
import { msg } from '../../contract/messages';
import { projectPath } from '../../contract/pages';
import { canManageProject } from '../../contract/projects';
import { loadStudioLocale } from '../../people/settings/studio-settings';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { textIn } from '../../platform/locale/in-locale';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import { queuePosts } from './discord-queue';
import { forgetFailures } from './webhook-failures';

/** Also the way to start a webhook that has stopped. */
@Injectable()
export class SendTestPost {
  constructor(private readonly access: ProjectAccess) {}

  async run(tx: Transaction, id: string): Promise<void> {
    if (!canManageProject(tx.actor, await this.access.lock(tx, id)))
      throw forbidden(DISCORD_MESSAGES.notLead);
    if (!(await forgetFailures(tx, id))) throw conflict(DISCORD_MESSAGES.noWebhook);
    const headline = textIn(await loadStudioLocale(tx.manager), msg('Test from Weekline'));
    await queuePosts(tx, [{ project_id: id, headline, title: null, path: projectPath(id) }]);
  }
}
