import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { LinksModule } from '../links/links.module';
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
  controllers: [MembersController, OffboardingController],
  providers: [ProfilesReader, MemberUpdater, HandOvers, Offboard],
})
export class MemberRoutesModule {}
