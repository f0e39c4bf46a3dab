import { Controller, Get } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { anyoneSignedIn, isClient } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { type One, one, Returns } from '../../platform/http/responses';
import { Settings } from './settings.dto';
import { loadSettings } from './studio-settings';

/** A change of settings may reassess leave, so its route is in `requests`. */
@Controller('v1/settings')
export class SettingsController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  @Allow(anyoneSignedIn)
  @Returns(Settings, "The studio's settings")
  async get(@CurrentActor() actor: Actor): Promise<One<Settings>> {
    const settings = await loadSettings(this.dataSource.manager);
    return one(
      isClient(actor) ? { ...settings, org_chart_url: null, role_definitions_url: null } : settings,
    );
  }
}
