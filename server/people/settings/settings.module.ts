import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller';
import { SettingsKind } from './settings.kind';
import { SettingsReader } from './settings.reader';
import { SettingsService } from './settings.service';

@Module({
  controllers: [SettingsController],
  providers: [SettingsKind, SettingsReader, SettingsService],
  exports: [SettingsReader],
})
export class SettingsModule {}
