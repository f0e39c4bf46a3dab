import { Module } from '@nestjs/common';
import { RoleKind } from './role.kind';
import { RolesController } from './roles.controller';
import { RolesReader } from './roles.reader';
import { RolesService } from './roles.service';

@Module({ controllers: [RolesController], providers: [RoleKind, RolesReader, RolesService] })
export class RolesModule {}
