import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { EmploymentController } from '../employment/employment.controller';
import { EmploymentReader } from '../employment/employment.reader';
import { EmploymentService } from '../employment/employment.service';
import { LinksModule } from '../links/links.module';
import { ImportMembers } from '../member-import/import-members';
import { MemberImportController } from '../member-import/member-import.controller';
import { HandOvers } from '../offboarding/hand-over';
import { Offboard } from '../offboarding/offboard';
import { OffboardingController } from '../offboarding/offboarding.controller';
import { MemberUpdater } from './member-updater';
import { MemberKind } from './member.kind';
import { MembersController } from './members.controller';
import { MembersModule } from './members.module';
import { ProfilesReader } from './profiles.reader';

@Module({
  imports: [DiscoveryModule, MembersModule, LinksModule],
  controllers: [
    MembersController,
    EmploymentController,
    OffboardingController,
    MemberImportController,
  ],
  providers: [
    MemberKind,
    ProfilesReader,
    EmploymentReader,
    EmploymentService,
    MemberUpdater,
    HandOvers,
    Offboard,
    ImportMembers,
  ],
})
export class MemberRoutesModule {}
