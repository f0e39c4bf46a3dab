import { Module } from '@nestjs/common';
import { RolesController } from './roles.controller';
import { RolesReader } from './roles.reader';
import { RolesService } from './roles.service';

@Module({ controllers: [RolesController], providers: [RolesReader, RolesService] })
export class RolesModule {}
