import { Injectable } from '@nestjs/common';
import { textOf } from '../../contract/message-text';
import { Config } from '../../platform/config/config';
import { query, sql } from '../../platform/database/sql';
import { deleteFrom, update } from '../../platform/database/writes';
import { Channel, type Due } from '../../platform/outbound/channel';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import type { Project } from '../../work/projects/project-views.dto';
import { DiscordWebhookEntity } from '../../work/projects/project.entity';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { DiscordApi, type Outcome } from './discord-api';
import { DiscordPostEntity } from './discord.entity';
import { FAILURES } from './discord.messages';
import { type DiscordMessage, messageOf, type WaitingPost } from './message';
import { recordOutcome } from './webhook-failures';
import { IS_FREE, lockWebhook, unlockWebhook } from './webhook-locks';

/** More than one message can hold. */
const POSTS_READ = 30;

interface Attempt {
  webhook: DiscordWebhookEntity;
  project: Project;
  message: DiscordMessage;
}

/** If a message without names is refused, every other one would be too. */
function outcomeFor({ hasNames }: DiscordMessage, answer: Outcome): Outcome {
  if (answer.kind !== 'refused' || hasNames) return answer;
  const reason = FAILURES.refusedWithoutNames({ reason: assertDefined(answer.reason) });
  return { ...answer, kind: 'broken', reason };
}

/** A job is one request to one webhook. It never sleeps through a rate limit, so that the worker is free for other projects. */
@Injectable()
export class DiscordChannel extends Channel<DiscordWebhookEntity, 'project_id', Attempt, Outcome> {
  override readonly gathers = true;
  protected readonly entity = DiscordWebhookEntity;
  protected readonly key = 'project_id';

  constructor(
    private readonly config: Config,
    private readonly projects: ProjectsReader,
    private readonly api: DiscordApi,
  ) {
    super();
  }

  protected due(limit: number): Promise<Due> {
    return Promise.resolve({
      where: sql`${IS_FREE} AND project_id IN (SELECT project_id FROM discord_posts)`,
      limit,
    });
  }

  /** The words are chosen now, so a project that has become private gives away no names. */
  protected async prepare(tx: SystemTransaction, projectId: string): Promise<Attempt | 'wait'> {
    const webhook = await lockWebhook(tx, projectId);
    if (!webhook) return 'wait';
    const posts = await query<WaitingPost>(
      tx.manager,
      sql`SELECT * FROM discord_posts WHERE project_id = ${projectId} ORDER BY id LIMIT ${POSTS_READ}`,
    );
    if (posts.length === 0) {
      await unlockWebhook(tx, webhook);
      return 'wait';
    }
    const project = await this.projects.load(tx.manager, projectId);
    return { webhook, project, message: messageOf(posts, project, this.config.publicUrl) };
  }

  protected async transmit({ webhook, message }: Attempt): Promise<Outcome> {
    return outcomeFor(message, await this.api.post(webhook.url, message.content));
  }

  protected async record(
    tx: SystemTransaction,
    { webhook, project, message }: Attempt,
    outcome: Outcome,
  ): Promise<string | undefined> {
    const posts = { id: message.postIds };
    await unlockWebhook(tx, webhook, outcome.wait);
    if (outcome.kind === 'posted') await deleteFrom(tx, DiscordPostEntity, posts);
    // After `broken`, the names were not at fault, so they go along once the address is mended.
    if (outcome.kind === 'refused' || outcome.kind === 'broken')
      await update(tx, DiscordPostEntity, posts, { omits_names: outcome.kind === 'refused' });
    await recordOutcome(tx, project, webhook, outcome);
    return outcome.reason && textOf(outcome.reason);
  }
}
