import { Module } from '@nestjs/common';
import { RoleKind } from './role.kind';
import { RolesController } from './roles.controller';
import { RolesService } from './roles.service';

@Module({ controllers: [RolesController], providers: [RoleKind, RolesService] })
export class RolesModule {}
