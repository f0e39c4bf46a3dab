import { Body, Controller, Get, Put } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { one, type One, Returns } from '../../platform/http/responses';
import { loadMailChoices, updateMailChoices } from './mail-choices';
import { MailChoices, UpdateMailChoices } from './notifications.dto';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/notifications/mail-choices')
export class MailChoicesController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  @Allow(anyoneSignedIn)
  @Returns(MailChoices, 'Which of my notifications are also mailed')
  get(@CurrentActor() actor: Actor): Promise<One<MailChoices>> {
    return one(loadMailChoices(this.dataSource.manager, actor.id));
  }

  @Put()
  @Allow(anyoneSignedIn)
  @Returns(MailChoices, 'Choose which of my notifications are also mailed')
  update(@Writes() write: Write, @Body() input: UpdateMailChoices): Promise<One<MailChoices>> {
    return one(write((tx) => updateMailChoices(tx, input)));
  }
}
