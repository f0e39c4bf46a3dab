import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { SettingsController } from './settings.controller';
import { SettingsService } from './settings.service';
import { StudioEntity } from './studio.entity';
import { TermChangeEntity } from './term-change.entity';

@Module({
  imports: [TypeOrmModule.forFeature([StudioEntity, TermChangeEntity])],
  controllers: [SettingsController],
  providers: [SettingsService],
})
export class SettingsModule {}
