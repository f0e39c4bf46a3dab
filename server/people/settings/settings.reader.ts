import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Day } from '../../contract/dates';
import { isClient, type Viewer } from '../../contract/people';
import { Clock } from '../../platform/clock/clock';
import { Config } from '../../platform/config/config';
import { isSendingPaused } from '../../platform/outbound/sending-pause';
import type { StudioSettings } from './settings.dto';
import { loadSettingsWithTerms } from './studio-settings';

@Injectable()
export class SettingsReader {
  constructor(
    private readonly manager: EntityManager,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async get(viewer: Viewer, date?: Day): Promise<StudioSettings> {
    const settings = {
      ...(await loadSettingsWithTerms(this.manager, this.clock.now(), date)),
      mail_enabled: Boolean(this.config.mail),
      sending_paused: await isSendingPaused(this.manager),
    };
    return isClient(viewer)
      ? { ...settings, org_chart_url: null, role_definitions_url: null }
      : settings;
  }
}
