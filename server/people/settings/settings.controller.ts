import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { anyoneSignedIn, keepsEmployment, worksHere } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { ChangePreview } from '../dated-changes/change-preview.dto';
import { DatedChanges } from '../dated-changes/dated-changes';
import { Settings, SettingsQuery, StudioSettings, UpdateSettings } from './settings.dto';
import { SettingsReader } from './settings.reader';
import { SettingsService } from './settings.service';
import { loadTermHistory } from './term-history';
import { TermsHistoryEntry } from './terms.dto';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1/settings')
export class SettingsController {
  constructor(
    private readonly manager: EntityManager,
    private readonly reader: SettingsReader,
    private readonly settings: SettingsService,
    private readonly datedChanges: DatedChanges,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @Returns(StudioSettings, "The studio's settings, with the terms of a date")
  get(
    @CurrentActor() actor: Actor,
    @Query() { date }: SettingsQuery,
  ): Promise<One<StudioSettings>> {
    return one(this.reader.get(actor, date));
  }

  @Get('history')
  @Allow(worksHere)
  @ReturnsList(TermsHistoryEntry, 'The terms from each date on which one changes, oldest first')
  history(): Promise<Page<TermsHistoryEntry>> {
    return all(loadTermHistory(this.manager));
  }

  @Put()
  @Allow(keepsEmployment)
  @Returns(Settings, 'Change the fields sent; HR and execs may change those of time and leave')
  update(@Writes() write: Write, @Body() input: UpdateSettings): Promise<One<Settings>> {
    return one(write((tx) => this.settings.update(tx, input)));
  }

  @Post('preview')
  @Allow(keepsEmployment)
  @Returns(ChangePreview, 'What that change would cancel and move')
  preview(
    @Context() context: RequestContext,
    @Body() input: UpdateSettings,
  ): Promise<One<ChangePreview>> {
    const from = input.effective_from;
    return one(
      this.datedChanges.preview(context, { from }, (tx) => this.settings.update(tx, input)),
    );
  }
}
