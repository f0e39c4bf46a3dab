import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { SettingsController } from './settings.controller';
import { SettingsKind } from './settings.kind';
import { SettingsReader } from './settings.reader';
import { SettingsService } from './settings.service';
import { TermGuards } from './term-guards';
import { ZoneFollowers } from './zone-followers';

@Module({
  imports: [DiscoveryModule],
  controllers: [SettingsController],
  providers: [SettingsKind, SettingsReader, SettingsService, TermGuards, ZoneFollowers],
  exports: [SettingsReader],
})
export class SettingsModule {}
