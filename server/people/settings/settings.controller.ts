import { Controller, Get } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { anyoneSignedIn, isClient } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { Config } from '../../platform/config/config';
import { type One, one, Returns } from '../../platform/http/responses';
import { isSendingPaused } from '../../platform/outbound/sending-pause';
import { StudioSettings } from './settings.dto';
import { loadSettings } from './studio-settings';

/** A change of settings may reassess leave, so its route is in `requests`. */
@Controller('v1/settings')
export class SettingsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly config: Config,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @Returns(StudioSettings, "The studio's settings")
  async get(@CurrentActor() actor: Actor): Promise<One<StudioSettings>> {
    const settings = {
      ...(await loadSettings(this.dataSource.manager)),
      mail_enabled: Boolean(this.config.mail),
      sending_paused: await isSendingPaused(this.dataSource.manager),
    };
    return one(
      isClient(actor) ? { ...settings, org_chart_url: null, role_definitions_url: null } : settings,
    );
  }
}
