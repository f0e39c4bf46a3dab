import { Module } from '@nestjs/common';
import { MembersController } from './members.controller';
import { MembersModule } from './members.module';
import { ProfilesReader } from './profiles.reader';
import { ProfilesService } from './profiles.service';

/** Apart from `MembersModule`, which others import: `members/:id` must come after their fixed paths. */
@Module({
  imports: [MembersModule],
  controllers: [MembersController],
  providers: [ProfilesReader, ProfilesService],
})
export class MemberRoutesModule {}
