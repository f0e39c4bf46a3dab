import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller';
import { SettingsKind } from './settings.kind';
import { SettingsService } from './settings.service';

@Module({
  controllers: [SettingsController],
  providers: [SettingsKind, SettingsService],
})
export class SettingsModule {}
