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
import { MembersController } from './members.controller';
import { MembersModule } from './members.module';
import { ProfilesReader } from './profiles.reader';

/** Apart from `MembersModule`, which others import: `members/:id` must come after their fixed paths. */
@Module({
  imports: [DiscoveryModule, MembersModule, LinksModule],
  controllers: [
    MembersController,
    EmploymentController,
    OffboardingController,
    MemberImportController,
  ],
  providers: [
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
