import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { SettingsController } from './settings.controller';
import { StudioEntity } from './studio.entity';

@Module({ imports: [TypeOrmModule.forFeature([StudioEntity])], controllers: [SettingsController] })
export class SettingsModule {}
