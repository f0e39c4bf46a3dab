import { Controller, Get } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Shown } from '../../platform/http/fields/shown';
import { type One, Returns } from '../../platform/http/responses';
import { StudioEntity } from './studio.entity';

class Settings {
  @Shown.text() name!: string;
  @Shown.text() time_zone!: string;
}

@Controller('v1/settings')
export class SettingsController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  @Allow(anyoneSignedIn)
  @Returns(Settings, "The studio's settings")
  async get(): Promise<One<Settings>> {
    const studio = await this.dataSource.manager.findOneByOrFail(StudioEntity, { singleton: true });
    return { data: { name: studio.name, time_zone: studio.time_zone } };
  }
}
