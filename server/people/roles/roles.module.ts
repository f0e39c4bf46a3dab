import { Module } from '@nestjs/common';
import { RolesController } from './roles.controller';
import { RolesReader } from './roles.reader';

@Module({ controllers: [RolesController], providers: [RolesReader] })
export class RolesModule {}
