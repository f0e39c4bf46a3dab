import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { Viewers } from '../../records/registry/domain-ports';
import { EmploymentModule } from '../employment/employment.module';
import { LinksModule } from '../links/links.module';
import { HandOvers } from './hand-over';
import { MemberUpdater } from './member-updater';
import { MemberKind } from './member.kind';
import { MembersController } from './members.controller';
import { MembersReader } from './members.reader';
import { MembersService } from './members.service';
import { ProfilesReader } from './profiles.reader';

@Module({
  imports: [DiscoveryModule, EmploymentModule, LinksModule],
  controllers: [MembersController],
  providers: [
    HandOvers,
    MemberKind,
    MembersReader,
    MembersService,
    MemberUpdater,
    ProfilesReader,
    { provide: Viewers, useExisting: MembersReader },
  ],
  exports: [HandOvers, MembersReader, MembersService, MemberUpdater, ProfilesReader, Viewers],
})
export class MembersModule {}
