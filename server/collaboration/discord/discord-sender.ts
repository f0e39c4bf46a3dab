import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config';
import { type SystemWork, UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import type { Project } from '../../work/projects/project-views.dto';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { DiscordApi, type Outcome } from './discord-api';
import { DiscordQueue } from './discord-queue';
import { type Message, messageOf } from './message';
import { recordOutcome } from './webhook-failures';
import { endTurn, takeTurn, type Webhook } from './webhook-turns';

interface Turn {
  webhook: Webhook;
  project: Project;
  message: Message;
}

/** A refusal of a message that holds only Weekline's own words would meet every other too. */
function outcomeFor({ hasNames }: Message, answer: Outcome): Outcome {
  if (answer.kind !== 'refused' || hasNames) return answer;
  const reason = `${answer.reason}, even without names. Check the channel's AutoMod rules, or use another channel's webhook`;
  return { ...answer, kind: 'broken', reason };
}

/** Sends between two commits, never inside one. A crash in between sends the message again. */
@Injectable()
export class DiscordSender {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly config: Config,
    private readonly projects: ProjectsReader,
    private readonly queue: DiscordQueue,
    private readonly api: DiscordApi,
  ) {}

  async send(projectId: string): Promise<Outcome | undefined> {
    const turn = await this.unitOfWork.runAsSystem((work) => this.begin(work, projectId));
    if (!turn) return undefined;

    const { webhook, project, message } = turn;
    const outcome = outcomeFor(message, await this.api.post(webhook.url, message.content));
    await this.unitOfWork.runAsSystem(async (work) => {
      await endTurn(work, webhook, outcome.wait);
      if (outcome.kind === 'posted') await this.queue.remove(work, message.postIds);
      if (outcome.kind === 'refused') await this.queue.setOmitsNames(work, message.postIds, true);
      // The names were not at fault, so they go along once the address is mended.
      if (outcome.kind === 'broken') await this.queue.setOmitsNames(work, message.postIds, false);
      await recordOutcome(work, project, webhook, outcome);
    });
    return outcome;
  }

  /** The words are chosen now, so a project that has become private gives away no names. */
  private async begin(work: SystemWork, projectId: string): Promise<Turn | undefined> {
    const webhook = await takeTurn(work, projectId);
    if (!webhook) return undefined;
    const posts = await this.queue.waiting(work, projectId);
    if (posts.length === 0) {
      await endTurn(work, webhook);
      return undefined;
    }
    const project = await this.projects.load(work.manager, projectId);
    return { webhook, project, message: messageOf(posts, project, this.config.publicUrl) };
  }
}
