import { Module } from '@nestjs/common';
import { MembersController } from './members.controller';
import { MembersModule } from './members.module';

/** Apart from `MembersModule`, which others import: `members/:id` must come after their fixed paths. */
@Module({ imports: [MembersModule], controllers: [MembersController] })
export class MemberRoutesModule {}
